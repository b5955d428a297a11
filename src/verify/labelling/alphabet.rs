//! Rows of letters, read as one byte a cell.

use crate::messages::{Cause, Flaw};
use crate::model::{Cell, Label};
use crate::verify::stream::{Tokens, foreign, is_space};

/// The texts that a grid of letters may hold, and the byte that stands for each in a row.
pub(crate) struct Alphabet {
    /// The symbols, and last the hole's mark.
    pub names: Vec<String>,
    /// The texts themselves if each is one byte, else their indices.
    pub bytes: Vec<u8>,
    /// Whether the texts are their own bytes.
    pub direct: bool,
    /// By byte: the index of its name, if it has one.
    indices: [Option<u8>; 256],
}

impl Alphabet {
    pub fn new(symbols: impl Iterator<Item = char>, hole: &str) -> Self {
        let names: Vec<String> =
            symbols.map(String::from).filter(|name| name != hole).chain([hole.into()]).collect();
        let direct = names.iter().all(|name| name.len() == 1) && hole != " ";
        let bytes: Vec<u8> =
            (0..).zip(&names).map(|(index, name)| if direct { name.as_bytes()[0] } else { index }).collect();
        let mut indices = [None; 256];
        for (index, &byte) in (0..).zip(&bytes) {
            indices[usize::from(byte)] = Some(index);
        }
        Self { names, bytes, direct, indices }
    }

    #[inline]
    pub fn label(&self, byte: u8) -> u64 {
        let index = self.indices[usize::from(byte)].map_or(0, usize::from);
        if index == self.names.len() - 1 { Label::mark(index) } else { Label::name(index) }
    }

    /// Replaces `cells` with the next row.
    pub fn read_row(
        &self,
        tokens: &mut Tokens<'_>,
        side: u32,
        row: u32,
        cells: &mut Vec<u8>,
    ) -> Result<(), Box<Flaw>> {
        cells.clear();
        tokens.start_row();
        while cells.len() < side as usize {
            if self.direct {
                self.read_plain(tokens, side as usize, cells);
            }
            if cells.len() < side as usize {
                let index = tokens.letter().and_then(|token| {
                    self.names.iter().position(|name| name.as_bytes() == token).ok_or_else(|| foreign(token))
                });
                cells.push(self.bytes[index.map_err(|cause| cause.at(Cell::new(row, cells.len() as u32)))?]);
            }
        }
        tokens.end_row().map_err(|cause: Cause| cause.at(Cell::new(row, side - 1)))
    }

    /// Takes symbols and spaces from the buffer until something else comes.
    fn read_plain(&self, tokens: &mut Tokens<'_>, side: usize, cells: &mut Vec<u8>) {
        let glued = tokens.is_glued();
        let mut passed = 0;
        for pair in tokens.buffer.fill(0).windows(2) {
            match self.indices[usize::from(pair[0])] {
                Some(_) if cells.len() < side && (glued || is_space(pair[1])) => cells.push(pair[0]),
                None if pair[0] == b' ' || pair[0] == b'\t' => {}
                _ => break,
            }
            passed += 1;
        }
        tokens.buffer.take(passed);
    }
}
