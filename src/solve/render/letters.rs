//! The `shapes` and `colors` notations: one symbol a cell.

use std::io;

use super::field::{Field, ROOMY, padded, write_fields};
use super::grid;
use super::pen::Pen;
use super::sink::Sink;
use super::window::Window;
use crate::board::Board;
use crate::format::{Format, Notation};
use crate::solve::tiling::{ByteRows, Palette, Span};

const SHORT: usize = 16;
const LONG: usize = 2 * ROOMY;
/// The code of no cell, which pairs up with the last of an odd number.
const NOTHING: u8 = 7;
const BATCH_BYTES: usize = 16 << 10;

/// How the bytes of a row become text.
enum Spelling {
    /// They are the text.
    Itself,
    /// Each is followed by this byte.
    Spaced(u8),
    /// Each pair of neighbours is one copy from a table. Their codes, of three bits each, are its index.
    Short(Box<[Field<SHORT>; 64]>),
    Long(Box<[Field<LONG>; 64]>),
}

pub(super) struct Letters {
    rows: ByteRows,
    spelling: Spelling,
    separator_length: usize,
    cells: Vec<u8>,
}

impl Letters {
    pub fn new(format: &Format) -> Self {
        let colors = format.notation == Notation::Colors;
        let symbols = if colors {
            ('a'..='f').map(String::from).collect()
        } else {
            format.symbols.to_vec()
        };
        let separator = format.cell_separator();
        // The hole is 0 and the symbols count from 1, as the low bits of `a`, `b`, `c` do.
        let mut texts = [""; 8].map(String::from);
        texts[0] = padded(format, format.hole_symbol(), separator);
        for (text, symbol) in texts[1..].iter_mut().zip(symbols) {
            *text = padded(format, &symbol, separator);
        }
        let first_bytes = || [0, 1, 2, 3, 4].map(|code| texts[code].as_bytes()[0]);
        let (spelling, codes) = match texts.iter().map(String::len).max() {
            Some(1) => (Spelling::Itself, first_bytes()),
            Some(2) if separator.len() == 1 && texts[0].len() == 2 => {
                (Spelling::Spaced(separator.as_bytes()[0]), first_bytes())
            }
            Some(longest) if 2 * longest <= SHORT => {
                (Spelling::Short(pairs(&texts)), [0, 1, 2, 3, 4])
            }
            _ => (Spelling::Long(pairs(&texts)), [0, 1, 2, 3, 4]),
        };
        let [hole, shapes @ ..] = codes;
        let palette = if colors {
            Palette::Colors
        } else {
            Palette::Shapes(shapes)
        };
        Self {
            rows: ByteRows::new(palette, hole),
            spelling,
            separator_length: separator.len(),
            cells: vec![],
        }
    }

    /// Plain letters go straight into the sink, many rows at a time.
    fn write_batches(
        &mut self,
        board: Board,
        Window { mut rows, columns }: Window,
        sink: &mut Sink<'_>,
    ) -> io::Result<()> {
        let stride = columns.len() + 1;
        while !rows.is_empty() {
            let most = rows.len().min(BATCH_BYTES.div_ceil(stride));
            let space = sink.space(most * stride)?;
            let written = self.rows.fill_down(
                board,
                &Span {
                    row: rows.start,
                    columns: columns.clone(),
                },
                most,
                space,
                stride,
            );
            space[stride - 1..]
                .iter_mut()
                .step_by(stride)
                .take(written)
                .for_each(|end| *end = b'\n');
            sink.advance(written * stride);
            rows.start += written as u32;
        }
        Ok(())
    }
}

impl Pen for Letters {
    fn write(&mut self, board: Board, window: &Window, sink: &mut Sink<'_>) -> io::Result<()> {
        if let (Spelling::Itself, Some(part)) = (&self.spelling, window.on(board))
            && part.columns.len() <= BATCH_BYTES
        {
            return self.write_batches(board, part, sink);
        }
        grid::write_rows(board, window, self.separator_length, sink, |span, sink| {
            let length = span.columns.len();
            if let Spelling::Itself = self.spelling {
                self.rows.fill(board, span, sink.space(length + 1)?);
                sink.advance(length);
                return Ok(());
            }
            self.cells.resize(length, 0);
            self.cells.resize(length.next_multiple_of(2), NOTHING);
            self.rows.fill(board, span, &mut self.cells);
            match &self.spelling {
                Spelling::Short(fields) => spell(&self.cells, fields, sink),
                Spelling::Long(fields) => spell(&self.cells, fields, sink),
                Spelling::Spaced(separator) => {
                    let pairs = sink.space(2 * length)?.as_chunks_mut().0;
                    pairs
                        .iter_mut()
                        .zip(&self.cells[..length])
                        .for_each(|(pair, &cell)| *pair = [cell, *separator]);
                    sink.advance(2 * length);
                    Ok(())
                }
                Spelling::Itself => Ok(()),
            }
        })
    }
}

/// The text of every pair of codes. With spaces, the codes 1 and 2 give `a b ` at index 10.
fn pairs<const N: usize>(texts: &[String; 8]) -> Box<[Field<N>; 64]> {
    Box::new(std::array::from_fn(|pair| {
        Field::new(&format!("{}{}", texts[pair / 8], texts[pair % 8]))
    }))
}

fn spell<const N: usize>(
    cells: &[u8],
    fields: &[Field<N>; 64],
    sink: &mut Sink<'_>,
) -> io::Result<()> {
    write_fields(cells.as_chunks().0, sink, |[left, right]| {
        fields[usize::from(left % 8 * 8 + right % 8)]
    })
}
