//! A course site's download, or a teacher's own zip or folder, as one submission for each student.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;

use super::item::{Item, in_folder};
use super::layout::{Part, students_parts};
use super::sites::Naming;
use super::submission::{Identity, Submission, file_name};
use crate::course::encoding::decoded;
use crate::io::{escape, escape_path};
use crate::messages::{Lang, NoProgram, RunNote, Words};

const MOST_RECEIPT_BYTES: u64 = 1 << 20;

pub(crate) struct Download {
    /// In the order of their names.
    pub submissions: Vec<Submission>,
    /// The names of the documents at its top that are nobody's, ready to show.
    pub passed_over: Vec<String>,
}

/// `report` is left out, should it lie inside. `earlier` are its students, if it is being updated.
pub(crate) fn read_download(path: &Path, report: &Path, earlier: &[&Identity]) -> Result<Download> {
    let shown = escape_path(path);
    let whole = path.canonicalize().with_context(|| format!("cannot read {shown}"))?;
    let items = match whole.is_dir() {
        true => in_folder(&whole, report.canonicalize().ok().as_deref()),
        false => Item::on_disk(String::new(), &whole).entries(&file_name(path)).map_err(|why| match why {
            NoProgram::CannotRead { .. } => anyhow!(why.words(Lang::En)),
            _ => anyhow!("{shown} is damaged, or is no zip; --class takes a zip or a folder"),
        })?,
    };
    let mut parts = students_parts(items, earlier);
    heed_receipts(&mut parts);
    let passed_over = take_the_documents(&mut parts);
    let students = parts.into_iter().into_group_map_by(|part| {
        // A site's id settles it. A typed one may be a slip, so two names with one id stay two students.
        let Naming { site, id, student, .. } = &part.naming;
        (id.as_deref().map(str::to_lowercase), student.clone().filter(|_| site.is_none() || id.is_none()))
    });
    let mut submissions = students.into_values().map(|parts| submission(parts, &whole)).collect_vec();
    submissions
        .sort_by(|one, other| alphanumeric_sort::compare_str(&one.identity.name, &other.identity.name));
    ensure!(!submissions.is_empty(), "{shown} holds no submission");
    Ok(Download { submissions, passed_over })
}

fn heed_receipts(parts: &mut [Part]) {
    let receipt = |part: &Part| {
        let bytes = part.items.first()?.read(&part.name, MOST_RECEIPT_BYTES).ok()?;
        Some((part.naming.head(), decoded(&bytes).into_owned()))
    };
    let receipts: HashMap<_, _> =
        parts.iter().filter(|part| part.naming.receipt).filter_map(receipt).collect();
    for naming in parts.iter_mut().map(|part| &mut part.naming) {
        receipts.get(&naming.head()).and_then(|receipt| naming.heed(receipt));
    }
}

/// A document stays as a student's whole submission where its id looks like the others' and has nothing else.
/// Gives the names of those that belong to nobody.
fn take_the_documents(parts: &mut Vec<Part>) -> Vec<String> {
    let work = parts.iter().filter(|part| !part.is_a_document());
    let ids: HashSet<String> = work.filter_map(|part| part.naming.id.clone()).collect();
    let lengths: HashSet<usize> = ids.iter().map(String::len).collect();
    let is_all_there_is = |id: &String| !ids.contains(id) && lengths.contains(&id.len());
    let documents = parts
        .extract_if(.., |part| part.is_a_document() && !part.naming.id.as_ref().is_some_and(is_all_there_is));
    let nobodys = documents.filter(|part| !part.naming.id.as_ref().is_some_and(|id| ids.contains(id)));
    nobodys.map(|part| escape(part.name)).collect()
}

/// One student's parts, less those that a later attempt replaces.
fn submission(parts: Vec<Part>, download: &Path) -> Submission {
    let is_replaced = |own: &Naming| {
        parts.iter().map(|other| &other.naming).any(|other| {
            (other.attempt.len(), &other.attempt) > (own.attempt.len(), &own.attempt)
                && own.site.is_some_and(|site| !site.resends_files || other.file == own.file)
        })
    };
    let replaced = parts.iter().map(|part| is_replaced(&part.naming)).collect_vec();
    let (earlier, last): (Vec<_>, Vec<_>) =
        parts.into_iter().zip(replaced).partition(|&(_, replaced)| replaced);
    let earlier =
        earlier.into_iter().filter(|(part, _)| part.naming.file.is_some()).map(|(part, _)| part.name);
    let last = last.into_iter().map(|(part, _)| part).collect_vec();
    let notes = [
        Some(earlier.collect_vec()).filter(|names| !names.is_empty()).map(RunNote::EarlierAttempts),
        last.iter().any(|part| part.naming.late).then_some(RunNote::Late),
    ];
    let (identity, path) = (Identity::of(&last[0].naming), download.join(&last[0].name));
    let has_several_folders = last.iter().filter(|part| part.is_a_folder).count() > 1;
    let items = |Part { name, is_a_folder, mut items, naming }: Part| {
        for item in &mut items {
            match &naming.file {
                Some(file) if !is_a_folder => item.path = file.clone(),
                _ if is_a_folder && has_several_folders && naming.site.is_none() => {
                    item.path.insert_str(0, &format!("{name}/"))
                }
                _ => {}
            }
        }
        items
    };
    Submission {
        identity,
        path,
        notes: notes.into_iter().flatten().collect(),
        items: last.into_iter().flat_map(items).collect(),
        is_a_lone_file: false,
    }
}
