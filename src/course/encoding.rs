//! The encoding of a source, a gradebook or a file's name that does not say its own.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use itertools::Itertools;

/// Fewer bytes than these outside ASCII do not tell one encoding from another.
const TELLING_BYTES: usize = 32;

/// The encoding that these texts look like together. Too little to tell is taken for GBK.
pub(crate) fn encoding_of<'a>(texts: impl IntoIterator<Item = &'a [u8]>) -> &'static Encoding {
    let bytes = texts.into_iter().collect_vec().join(&b'\n');
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    let is_short = bytes.iter().filter(|byte| !byte.is_ascii()).count() < TELLING_BYTES;
    detector.guess(is_short.then_some(b"cn"), Utf8Detection::Allow)
}

/// A source or a file's name, in the encoding that its BOM names, or else the one that it looks like.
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
