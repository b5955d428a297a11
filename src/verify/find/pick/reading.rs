//! Reads some lines as the rows of one board, if their layout allows it.
//!
//! Each line must be a whole row, with at most a prompt before the first and a remark after the
//! last. One row may have a blank cell, or from k = 2 a word such as `hole`.

use itertools::Itertools;

use super::blank;
use super::margin::{self, Margin};
use crate::board::Cell;
use crate::verify::find::clean::{Line, Page};
use crate::verify::report::Leniency;
use crate::verify::row::{
    Labels, RowTest, Split, Syntax, before_remark, fields, is_a_fraction, offset,
};

/// This many cells from each end of a board are sampled to learn what its labels are like.
const SAMPLED_CELLS: usize = 512;
/// The widest field that is guessed: the length of the largest 64-bit number.
const WIDEST_FIELD: usize = 20;
/// How many tokens a margin may have, as `Row 3 =` on the left and `3` on the right do.
const MARGIN_TOKENS: usize = 4;

/// Where the line breaks of a board are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Layout {
    /// Each row is on its own line.
    Rows,
    /// Each row is on its own line, and one row may lack a cell.
    RowsWithBlank,
    OneLine,
    CellPerLine,
}

impl Layout {
    /// How many lines a board of that side has, and how many cells each line has.
    pub(super) fn lines_and_cells(self, side: usize) -> (usize, usize) {
        match self {
            Self::Rows | Self::RowsWithBlank => (side, side),
            Self::OneLine => (1, side.saturating_mul(side)),
            Self::CellPerLine => (side.saturating_mul(side), 1),
        }
    }

    pub(super) fn has_rows(self) -> bool {
        matches!(self, Self::Rows | Self::RowsWithBlank)
    }

    pub fn note(self) -> Option<Leniency> {
        match self {
            Self::Rows | Self::RowsWithBlank => None,
            Self::OneLine => Some(Leniency::OneLine),
            Self::CellPerLine => Some(Leniency::CellPerLine),
        }
    }
}

/// One way to read a board's lines.
pub(crate) struct Reading<'p> {
    pub side: usize,
    pub layout: Layout,
    pub split: Split,
    pub margin: Margin,
    /// The part of each line that holds cells.
    pub rows: Vec<&'p str>,
    pub prompt: &'p str,
    pub remark: &'p str,
    /// The cell that is printed as a blank, if there is one.
    pub blank: Option<Cell>,
    /// The cell that is a word such as `hole` instead of a label, if there is one.
    word: Option<Cell>,
}

impl Reading<'_> {
    /// Learns the board's kinds of label from a sample of its cells.
    pub(super) fn labels(&self, syntax: &Syntax) -> Labels {
        let cells = |row| self.split.cells(row, syntax);
        let first = self
            .rows
            .iter()
            .copied()
            .flat_map(cells)
            .take(SAMPLED_CELLS);
        let last = self.rows.iter().rev().copied().flat_map(cells);
        let is_all_sampled = self.side * self.side <= SAMPLED_CELLS;
        let mut labels = Labels::of(
            first.chain(last.take(if is_all_sampled { 0 } else { SAMPLED_CELLS })),
            syntax,
        );
        // These rows may be cut from a taller block, and lack the row that has the hole.
        if !labels.are_numbers() {
            labels.include(&syntax.hole);
        }
        labels
    }

    /// Whether this reading is certain enough to blame the student for its faults.
    ///
    /// It is not if it has a word outside the hole, since that may be part of a sentence. Nor is it
    /// if it has a blank outside the hole at either end of a row, since that row may just be too
    /// short.
    pub fn is_plain(&self, hole: Option<Cell>) -> bool {
        let is_inside = |blank: Cell| (1..self.side - 1).contains(&(blank.column as usize));
        self.word.is_none_or(|word| Some(word) == hole)
            && self
                .blank
                .is_none_or(|blank| Some(blank) == hole || is_inside(blank))
    }
}

/// How closely a text matches a whole row.
#[derive(Clone, Copy, PartialEq)]
enum Row {
    Whole,
    /// It has a word in this column.
    WithWord(usize),
    /// It lacks one cell.
    Short,
}

/// One combination of size, layout, split and margin to try on some lines.
#[derive(Clone, Copy)]
pub(super) struct Attempt<'p> {
    pub page: &'p Page,
    pub side: usize,
    pub layout: Layout,
    pub split: Split,
    pub margin: Margin,
}

/// Says that the lines are not a board, and where the search can go on. Of the boards that end no
/// later than these lines, none of this attempt's kind ends after the line index held here.
pub(super) struct NoBoardAfter(pub usize);

impl<'p> Attempt<'p> {
    /// Reads the board whose last line comes before the index `end`. The page must have enough
    /// lines for it.
    ///
    /// It reads upwards, so that a line that is not a row rules out every board that would have it
    /// in the middle.
    pub fn read(mut self, end: usize) -> Result<Reading<'p>, NoBoardAfter> {
        let page = self.page;
        let (height, _) = self.layout.lines_and_cells(self.side);
        let start = end - height;
        // Such a line can still be the last of a board, with a remark after its cells.
        let ruled_out_by = |index: usize| NoBoardAfter((index + 1).min(end - 1));
        if height > 2 && !self.may_be_a_row(page.lines[start + 1]) {
            return Err(ruled_out_by(start + 1));
        }
        if let Split::FixedWidth { .. } = self.split {
            self.split = self
                .measure_fields(start, end)
                .ok_or(NoBoardAfter(end - 1))?;
        }
        let Self {
            side,
            layout,
            split,
            margin,
            ..
        } = self;
        let mut reading = Reading {
            side,
            layout,
            split,
            margin,
            rows: vec![],
            prompt: "",
            remark: "",
            blank: None,
            word: None,
        };
        // This is the index in the margin of the board's last row.
        let mut last_index = None;
        // At most one row may be short or have a word in it.
        let mut odd_row = None;
        for index in (start..end).rev() {
            let (text, row, row_index) = self
                .row_on(index, start, end, &mut reading)
                .ok_or(ruled_out_by(index))?;
            if let Some(own) = row_index
                && !margin::is_in_sequence(
                    *last_index.get_or_insert(own),
                    end - 1 - index,
                    own,
                    height,
                )
            {
                return Err(ruled_out_by(index));
            }
            if row_index.is_some() && index + 1 < end {
                let prompt = reading.prompt.len();
                let own = &page.line(index)[prompt..];
                let below = page.line(index + 1);
                let margin_below = &below[..offset(below, reading.rows[reading.rows.len() - 1])];
                if !margin::are_alike(&own[..offset(own, text)], margin_below) {
                    return Err(ruled_out_by(index));
                }
            }
            if row != Row::Whole
                && let Some((lower, _)) = odd_row.replace((index, row))
            {
                return Err(ruled_out_by(lower));
            }
            reading.rows.push(text);
            if layout.has_rows() && reading.rows.len() == 2 && self.is_text(reading.rows[0], text) {
                return Err(ruled_out_by(end - 1));
            }
        }
        reading.rows.reverse();
        if self.starts_in_text(&reading) {
            return Err(ruled_out_by(start));
        }
        match odd_row {
            Some((index, Row::WithWord(column))) => {
                reading.word = Some(Cell::new((index - start) as u32, column as u32))
            }
            Some((index, _)) => {
                let column = self
                    .blank_column(&reading, index - start)
                    .ok_or(ruled_out_by(index))?;
                reading.blank = Some(Cell::new((index - start) as u32, column as u32));
            }
            None => {}
        }
        Ok(reading)
    }

    /// How many cells each line of the board has.
    fn cells(&self) -> usize {
        self.layout.lines_and_cells(self.side).1
    }

    /// Whether a line could be a row with no prompt and no remark. This quick test uses only the
    /// line's counts, and rules out most lines.
    fn may_be_a_row(&self, line: Line) -> bool {
        let tokens = line.tokens as usize;
        let cells = self.cells();
        let spare = if self.margin == Margin::None {
            0
        } else {
            MARGIN_TOKENS
        };
        let fewest = cells - usize::from(self.layout == Layout::RowsWithBlank);
        match self.split {
            Split::Separated => {
                (fewest..=cells + spare).contains(&tokens) && (line.words < 2 || spare > 0)
            }
            Split::Characters => tokens <= 2 + spare && line.length() >= fewest,
            Split::FixedWidth { .. } => tokens <= cells + spare && line.length() >= 2 * fewest,
        }
    }

    /// Reads the line at `index` as a row of the board on the lines `start..end`. Returns the text
    /// of its cells, how closely that matches a row, and the index in its margin.
    ///
    /// `reading` holds the rows below this line. The line's prompt or remark is stored in it.
    fn row_on(
        &self,
        index: usize,
        start: usize,
        end: usize,
        reading: &mut Reading<'p>,
    ) -> Option<(&'p str, Row, Option<u32>)> {
        let line = self.page.line(index);
        let syntax = &self.page.syntax;
        let is_first = index == start;
        let is_last = index + 1 == end;
        let may_be_plain = self.may_be_a_row(self.page.lines[index]);
        let stripped = if may_be_plain || is_last {
            self.margin.strip(line, syntax)
        } else {
            None
        };
        let plain = match stripped {
            Some((text, own)) if may_be_plain => self.classify(text).map(|row| (text, row, own)),
            _ => None,
        };
        if matches!(plain, Some((_, Row::Whole, _))) {
            return plain;
        }
        let mut body = line;
        let mut remark = "";
        if is_last && let Some((text, own)) = stripped {
            if let Some(row) = self.row_before_remark(text) {
                reading.remark = &text[row.len()..];
                return Some((row, Row::Whole, own));
            }
            // A board on one line may have both a prompt and a remark.
            if is_first && let Some(cells) = self.cells_before_last_remark(line) {
                (body, remark) = line.split_at(cells.len());
            }
        }
        if is_first
            && let Some((prompt, text, row, own)) =
                self.row_after_prompt(index, body, &reading.rows)
        {
            reading.prompt = prompt;
            if is_last {
                reading.remark = remark;
            }
            return Some((text, row, own));
        }
        plain
    }

    /// Says how closely a text matches a row, or returns `None` if it is not one.
    fn classify(&self, text: &str) -> Option<Row> {
        let syntax = &self.page.syntax;
        let cells = self.cells();
        let mut count = 0;
        let mut word = None;
        for cell in self.split.cells(text, syntax).take(cells + 1) {
            let is_label = match self.split {
                Split::Separated | Split::Characters => syntax.is_label(cell),
                Split::FixedWidth { .. } => {
                    syntax.is_label(cell) && (cell == "." || !cell.contains('.'))
                }
            };
            // A 2×2 board has too few cells to tell a word in its hole from a line such as
            // `Case 1`.
            let may_be_the_hole = || {
                self.split == Split::Separated
                    && self.layout.has_rows()
                    && self.side > 2
                    && cell.chars().all(char::is_alphabetic)
            };
            if !is_label {
                if !may_be_the_hole() || word.is_some() {
                    return None;
                }
                word = Some(count);
            }
            count += 1;
        }
        let is_short = count + 1 == cells
            && count > 0
            && word.is_none()
            && self.layout == Layout::RowsWithBlank;
        let fits_the_split = (count == cells || is_short)
            && match self.split {
                Split::Separated => is_short || !blank::has_empty_cell(text, cells, syntax),
                Split::Characters => {
                    let text = syntax.trim(text);
                    let gaps = text
                        .chars()
                        .filter(|&character| syntax.is_separator(character))
                        .take(2)
                        .collect_vec();
                    !is_a_fraction(text) && (gaps.is_empty() || is_short && gaps == [' '])
                }
                Split::FixedWidth { indent, width } => {
                    text.is_ascii()
                        && !text.trim().contains('\t')
                        && fields(text.trim_end(), indent, width).count() <= cells
                        && aligns_one_way(text.trim_end(), indent, width)
                }
            };
        match word {
            _ if !fits_the_split || syntax.is_border(text) => None,
            Some(column) => Some(Row::WithWord(column)),
            None if is_short => Some(Row::Short),
            None => Some(Row::Whole),
        }
    }

    /// Works out the indent and the width of fixed-width fields. The width is the format's, or else
    /// the one that fills the rows in the board's middle.
    fn measure_fields(&self, start: usize, end: usize) -> Option<Split> {
        let syntax = &self.page.syntax;
        let cells = self.cells();
        let middle = if end - start > 2 {
            start + 1..start + 3
        } else {
            end - 1..end
        };
        let rows = middle.filter_map(|index| self.margin.strip(self.page.line(index), syntax));
        let row = rows
            .map(|(row, _)| before_remark(row).unwrap_or(row))
            .max_by_key(|row| row.trim_end().len())?;
        let is_padded = row.ends_with(' ');
        let row = row.trim_end();
        let spaces = row.len() - row.trim_start().len();
        let fills_the_row =
            |width: usize| row.len() >= cells * width && row.len() - cells * width <= spaces;
        let (indent, width) = match usize::from(syntax.width.unsigned_abs()) {
            width if syntax.width < -1 => (spaces, width),
            width if width > 1 && fills_the_row(width) => (row.len() - cells * width, width),
            _ if row.len() % cells <= spaces => (row.len() % cells, row.len() / cells),
            // The fields align left, and the last one has lost its padding.
            _ if row.contains(' ') || is_padded => (0, row.len().div_ceil(cells)),
            _ => return None,
        };
        (2..=WIDEST_FIELD)
            .contains(&width)
            .then_some(Split::FixedWidth { indent, width })
    }

    /// The whole row that starts a text, if a remark follows it, as in `4 4 5 5 done` and
    /// `ccddDone.`.
    fn row_before_remark(&self, text: &'p str) -> Option<&'p str> {
        let syntax = &self.page.syntax;
        // Words are made of characters too, so the remark can only start after a row's worth of
        // them.
        let last = self.split.cells(text, syntax).nth(self.cells() - 1)?;
        let end = offset(text, last) + last.len();
        let token = syntax.tokens(&text[offset(text, last)..]).next()?;
        let end = match before_remark(token) {
            Some(cell) if cell.len() <= last.len() => offset(text, cell) + cell.len(),
            _ if token.len() > last.len() => return None,
            _ => {
                let word = syntax.tokens(&text[end..]).next()?;
                // `T1Done` starts with one more cell.
                if !word.starts_with(char::is_alphabetic)
                    || syntax.is_label(before_remark(word).unwrap_or(word))
                {
                    return None;
                }
                offset(text, word)
            }
        };
        (self.classify(&text[..end])? == Row::Whole).then(|| &text[..end])
    }

    /// Cuts the remark off a line that holds a whole board. The remark is the word that ends the
    /// first run of enough labels. Returns `None` if there is no such word.
    fn cells_before_last_remark(&self, line: &'p str) -> Option<&'p str> {
        let syntax = &self.page.syntax;
        let mut run = 0;
        let word = syntax.tokens(line).find(|token| {
            let ends_the_run = run + 1 >= self.cells() && !syntax.is_label(token);
            run = if syntax.is_label(token) { run + 1 } else { 0 };
            ends_the_run
        })?;
        let end = offset(line, word) + before_remark(word).map_or(0, str::len);
        line[end..]
            .starts_with(char::is_alphabetic)
            .then(|| &line[..end])
    }

    /// Splits a board's first line into a prompt and a row. Returns both, then how closely the row
    /// matches, and the index in its margin. `below` holds the other rows, last first.
    fn row_after_prompt(
        &self,
        index: usize,
        line: &'p str,
        below: &[&str],
    ) -> Option<(&'p str, &'p str, Row, Option<u32>)> {
        let syntax = &self.page.syntax;
        let cells = self.cells();
        // A board on one line has no other rows, so the end of the line shows its labels.
        let labels = match below {
            [] => Labels::of(
                syntax
                    .tokens(line)
                    .rev()
                    .take((cells - 1).clamp(1, SAMPLED_CELLS)),
                syntax,
            ),
            _ => Labels::of(
                below
                    .iter()
                    .rev()
                    .flat_map(|row| self.split.cells(row, syntax))
                    .take(SAMPLED_CELLS),
                syntax,
            ),
        };
        let test = RowTest {
            syntax,
            labels: &labels,
            split: self.split,
            length: cells,
        };
        let as_long_as_the_next = || {
            let next_length = below.last()?.chars().count();
            let (start, _) = line.char_indices().nth_back(next_length.checked_sub(1)?)?;
            Some(&line[start..])
        };
        let with_prompt =
            |text: &'p str| Some((&line[..offset(line, text)], text, self.classify(text)?));
        if self.margin != Margin::None {
            // The margin is as long as the next row's, and so is the whole line without its prompt.
            let next = self.page.line(index + 1);
            let start = line.char_indices().nth_back(next.chars().count() - 1)?.0;
            let (prompt, rest) = line.split_at(start);
            let (text, own) = self.margin.strip(rest, syntax)?;
            let row = self
                .classify(text)
                .filter(|_| test.is_prompt(prompt, rest))?;
            return Some((prompt, text, row, own));
        }
        // The spaces after a prompt are the row's own, as far as the next row is indented.
        let with_indent = |text: &'p str| {
            let prompt = &line[..offset(line, text)];
            let indent = below
                .last()
                .map_or(0, |next| next.len() - next.trim_ascii_start().len());
            let spaces = prompt.len() - prompt.trim_ascii_end().len();
            match self.split {
                Split::FixedWidth { .. } => text,
                _ => &line[prompt.len() - spaces.min(indent)..],
            }
        };
        let whole = test
            .row_after_prompt(line)
            .map(with_indent)
            .and_then(with_prompt);
        // A blank at either end of the row shows only in its length, which the next row gives.
        let padded = || {
            as_long_as_the_next()
                .and_then(with_prompt)
                .filter(|&(prompt, text, row)| row == Row::Short && test.is_prompt(prompt, text))
        };
        let unpadded = || {
            RowTest {
                length: cells - 1,
                ..test
            }
            .row_after_prompt(line)
            .and_then(with_prompt)
        };
        let found = match whole {
            None if self.layout == Layout::RowsWithBlank && cells > 1 => padded().or_else(unpadded),
            whole => whole,
        };
        found.map(|(prompt, text, row)| (prompt, text, row, None))
    }

    /// The column of the cell that the short row with this index lacks.
    fn blank_column(&self, reading: &Reading<'_>, row: usize) -> Option<usize> {
        // The first row may have lost its indent with a prompt, and the last its end with a remark.
        let whole = [1, 2, 0]
            .into_iter()
            .find(|&other| other != row && other < reading.rows.len())?;
        blank::column(
            reading.rows[row],
            reading.rows[whole],
            self.split,
            &self.page.syntax,
        )
    }
}

/// Whether the fields of a row are all padded on the same side, as one `printf` pads them.
///
/// In fields of four, `104   10` is padded on both sides. So its numbers are not in such fields.
fn aligns_one_way(row: &str, indent: usize, width: usize) -> bool {
    let all = row
        .as_bytes()
        .get(indent..)
        .unwrap_or_default()
        .chunks(width);
    let mut filled = all.filter(|field| !field.trim_ascii().is_empty());
    !(filled.clone().any(|field| field.starts_with(b" "))
        && filled.any(|field| field.ends_with(b" ")))
}
