//! Which cell of a short row is the blank one. Only the layout decides, never the hole or the labels.

use itertools::Itertools;

use super::token::{Syntax, offset};

/// Where a token lies in its line.
#[derive(Clone, Copy)]
struct Place {
    /// Tabs, commas and bars before it.
    dividers: usize,
    start: usize,
    end: usize,
    /// Characters since the token before.
    gap: usize,
}

fn places(line: &str, syntax: &Syntax) -> Vec<Place> {
    let (mut passed, mut last) = (0, Place { dividers: 0, start: 0, end: 0, gap: 0 });
    let place = |token: &str| {
        let between = &line[passed..offset(line, token)];
        passed += between.len() + token.len();
        let gap = between.chars().count();
        let dividers = last.dividers + between.matches(['\t', ',', ';', '|', '│', '║', '┃', '，']).count();
        last = Place { dividers, start: last.end + gap, end: last.end + gap + token.chars().count(), gap };
        last
    };
    syntax.tokens(line).map(place).collect()
}

/// The index of the cell that a `short` row of single characters lacks. A blank inside such a row is seen
/// as a space, so this one is at an end: the first if the row is indented more than a `whole` one.
pub(super) fn among_characters(short: &str, whole: &str, syntax: &Syntax) -> usize {
    let indent = |line: &str| line.chars().take_while(|&character| syntax.is_separator(character)).count();
    if indent(short) > indent(whole) { 0 } else { syntax.characters(syntax.trim(short)).count() }
}

/// The index of the token that `short` lacks: where its columns stop lining up with a `whole` row's.
///
/// Columns are tried by their dividers, their right edges and their left edges. Under `2 2 1 3`, the row
/// `2   3 3` lacks token 1.
pub(super) fn among_tokens(short: &str, whole: &str, syntax: &Syntax) -> usize {
    let (short, whole) = (places(short, syntax), places(whole, syntax));
    let measures: [fn(&Place) -> usize; 3] = [|place| place.dividers, |place| place.end, |place| place.start];
    for measure in measures {
        let (short, whole) =
            (short.iter().map(measure).collect_vec(), whole.iter().map(measure).collect_vec());
        let evenly_spaced =
            whole.windows(2).map(|pair| pair[1] - pair[0]).all_equal_value().is_ok_and(|step| step > 0);
        let missing = short.iter().zip(&whole).take_while(|(short, whole)| short == whole).count();
        if evenly_spaced && whole.get(missing + 1..) == Some(&short[missing..]) {
            return missing;
        }
    }
    // The columns do not line up, so the blank is where the space is wider than usual.
    let usual = |index: usize| {
        if index == 0 { whole.first() } else { whole.iter().skip(1).max_by_key(|place| place.gap) }
    };
    let (leading, inner) = (usual(0).map_or(0, |place| place.gap), usual(1).map_or(0, |place| place.gap));
    short
        .iter()
        .enumerate()
        .take_while(|&(index, place)| place.gap <= if index == 0 { leading } else { inner })
        .count()
}
