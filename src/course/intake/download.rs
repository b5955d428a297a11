//! A course site's download, or a teacher's own zip or folder, as one submission for each student.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;

use super::item::{Item, in_folder};
use super::layout::{Part, students_parts};
use super::submission::{Submission, file_name, shown_path};
use super::unpack::may_hold_a_program;
use crate::course::encoding::decoded;
use crate::course::identity::{Identity, Receipt, Roster};
use crate::i18n::{Lang, Words};
use crate::io::{escape, escape_path};
use crate::run::{NoProgram, RunNote};

const MOST_RECEIPT_BYTES: u64 = 1 << 20;

pub(crate) struct Download {
    /// In the order of their names.
    pub submissions: Vec<Submission>,
    /// The names of the documents at its top that are nobody's, ready to show.
    pub passed_over: Vec<String>,
}

/// `report` is left out, should it lie inside.
pub(crate) fn read_download(path: &Path, report: &Path, roster: &Roster) -> Result<Download> {
    let shown = escape_path(path);
    let whole = path
        .canonicalize()
        .with_context(|| format!("cannot read {shown}"))?;
    let items = match whole.is_dir() {
        true => in_folder(&whole, report.canonicalize().ok().as_deref()),
        false => Item::on_disk(String::new(), &whole)
            .entries(&file_name(path))
            .map_err(|why| match why {
                NoProgram::CannotRead { .. } => anyhow!(why.words(Lang::En)),
                _ => anyhow!("{shown} is damaged, or is no zip; --class takes a zip or a folder"),
            })?,
    };
    let mut parts = students_parts(items, roster);
    heed_receipts(&mut parts);
    let passed_over = take_the_documents(&mut parts);
    let students = parts
        .into_iter()
        .into_group_map_by(|part| part.naming.owner());
    let mut submissions = students
        .into_values()
        .map(|parts| submission(parts, &whole))
        .collect_vec();
    submissions.sort_by(|one, other| {
        alphanumeric_sort::compare_str(&one.identity.name, &other.identity.name)
    });
    ensure!(!submissions.is_empty(), "{shown} holds no submission");
    Ok(Download {
        submissions,
        passed_over,
    })
}

fn heed_receipts(parts: &mut [Part]) {
    let read = |part: &Part| {
        let bytes = part
            .items
            .first()?
            .read(&part.name, MOST_RECEIPT_BYTES)
            .ok()?;
        Some(Receipt::new(&part.naming, &decoded(&bytes)))
    };
    let receipts = parts
        .iter()
        .filter(|part| part.naming.is_a_receipt)
        .filter_map(read)
        .collect_vec();
    for part in parts {
        let claims = receipts
            .iter()
            .filter_map(|receipt| receipt.naming_of(&part.name));
        if let (None, Ok(naming)) = (part.naming.site, claims.exactly_one()) {
            part.naming = naming;
        }
        for receipt in &receipts {
            receipt.correct(&mut part.naming);
        }
    }
}

/// A document stays as a student's whole submission where its id looks like the others' and has nothing else.
/// Gives the names of those that belong to nobody.
fn take_the_documents(parts: &mut Vec<Part>) -> Vec<String> {
    let work = parts.iter().filter(|part| !part.is_a_document());
    let ids: HashSet<String> = work.filter_map(|part| part.naming.id.clone()).collect();
    let lengths: HashSet<usize> = ids.iter().map(String::len).collect();
    let is_all_there_is = |id: &String| !ids.contains(id) && lengths.contains(&id.len());
    let documents = parts.extract_if(.., |part| {
        part.is_a_document() && !part.naming.id.as_ref().is_some_and(is_all_there_is)
    });
    let nobodys =
        documents.filter(|part| !part.naming.id.as_ref().is_some_and(|id| ids.contains(id)));
    nobodys.map(|part| escape(part.name)).collect()
}

/// Takes out the attempts before the last one that holds a program, and gives their names. Later attempts stay,
/// since a report or a forgotten header often comes on its own.
fn take_earlier_attempts(parts: &mut Vec<Part>) -> Vec<String> {
    let dates: Option<Vec<&String>> = parts
        .iter()
        .map(|part| part.naming.attempt.as_ref())
        .collect();
    if dates.is_none_or(|dates| dates.iter().all_equal()) {
        return vec![];
    }
    let with_programs = parts.iter().filter(|part| may_hold_a_program(&part.items));
    let last = with_programs
        .filter_map(|part| part.naming.attempt.clone())
        .max();
    let earlier = parts.extract_if(.., |part| part.naming.attempt < last);
    earlier
        .filter(|part| !part.naming.is_a_receipt)
        .map(|part| part.name)
        .collect()
}

/// One student's parts as one submission.
fn submission(mut parts: Vec<Part>, download: &Path) -> Submission {
    for part in parts.iter_mut().filter(|part| !part.is_a_folder) {
        if let Some(file) = &part.naming.file {
            part.items
                .iter_mut()
                .for_each(|item| item.path = file.clone());
        }
    }
    let mut notes = vec![];
    let earlier = take_earlier_attempts(&mut parts);
    if !earlier.is_empty() {
        notes.push(RunNote::EarlierAttempts(earlier));
    }
    if parts.iter().any(|part| part.naming.late) {
        notes.push(RunNote::Late);
    }
    // A receipt changes whenever the site's grade does, so beside real files it is no part of the work.
    if parts.iter().any(|part| !part.naming.is_a_receipt) {
        parts.retain(|part| !part.naming.is_a_receipt);
    }

    let naming = &parts[0].naming;
    let name = match (&naming.id, naming.site, parts.len()) {
        (None, None, 1) => escape(&parts[0].name),
        _ => escape(naming.student.iter().chain(&naming.id).join(" ")),
    };
    let (identity, path) = (Identity::new(name, naming), download.join(&parts[0].name));
    // Folders that may hold files of one name stay apart. So do attempts whose order is not known.
    let has_several_folders = parts.iter().filter(|part| part.is_a_folder).count() > 1;
    for part in parts
        .iter_mut()
        .filter(|part| part.is_a_folder && has_several_folders)
    {
        let is_undated =
            part.naming.may_be_one_of_several_attempts() && part.naming.attempt.is_none();
        if part.naming.site.is_none() || is_undated {
            part.items
                .iter_mut()
                .for_each(|item| item.path.insert_str(0, &format!("{}/", part.name)));
        }
    }
    let items = parts.into_iter().flat_map(|part| part.items).collect();
    Submission {
        identity,
        shown_path: shown_path(&path),
        path,
        notes,
        items,
        is_a_lone_file: false,
    }
}
