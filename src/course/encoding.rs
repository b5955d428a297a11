//! Guesses the encoding of a source, a gradebook or a file name that does not declare one.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use itertools::Itertools;

/// A text needs this many non-ASCII bytes before its encoding can be guessed reliably.
const MIN_NON_ASCII_BYTES: usize = 32;

/// Guesses one encoding for all of these texts. With too little evidence, the guess leans to GBK.
pub(crate) fn encoding_of<'a>(texts: impl IntoIterator<Item = &'a [u8]>) -> &'static Encoding {
    let bytes = texts.into_iter().collect_vec().join(&b'\n');
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    let is_short = bytes.iter().filter(|byte| !byte.is_ascii()).count() < MIN_NON_ASCII_BYTES;
    detector.guess(is_short.then_some(b"cn"), Utf8Detection::Allow)
}

/// Decodes a source or a file name. A BOM decides the encoding, and without one it is guessed.
pub(crate) fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of([bytes]).decode(bytes).0
}

#[cfg(test)]
mod tests {
    use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

    use super::decoded;

    #[test]
    fn legacy_encodings_are_read_as_they_were_written() {
        let texts = [
            (UTF_8, "// 棋盘"),
            (GBK, "// 淺"),
            (GBK, "张三.c"),
            (
                BIG5,
                "// 請輸入棋盤的大小，然後輸入特殊方格的位置，程式會印出覆蓋的結果是否成功",
            ),
            (
                EUC_KR,
                "// 보드의 크기와 구멍의 위치를 입력하세요. 트로미노로 채운 결과를 출력합니다",
            ),
            (
                SHIFT_JIS,
                "// 盤面の大きさと穴の位置を入力してください。結果を表示する表",
            ),
            (
                WINDOWS_1251,
                "размер = int(input())  # Читаем размер доски и координаты вырезанной клетки",
            ),
            (
                WINDOWS_1252,
                "int tamaño; // posición del hueco, que está vacío",
            ),
        ];
        for (encoding, text) in texts {
            assert_eq!(
                decoded(&encoding.encode(text).0),
                text,
                "{}",
                encoding.name()
            );
        }
    }
}
