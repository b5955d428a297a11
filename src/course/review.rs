//! Why a teacher should look at a submission before its score stands.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::i18n::{Lang, Words, say};
use crate::io::{quote, quote_name, shorten};
use crate::run::NoProgram;

/// Why a teacher should look at a submission before its grade stands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ReviewReason {
    /// With the score that the teacher gave to the student's earlier work.
    NewWorkAfterScore(f64),
    /// With the score of the student's earlier work, if that has one.
    WorseNewWork(Option<f64>),
    NothingTried,
    /// With the grader's error.
    NotGraded(String),
    NoEntry,
    /// With the version of its language that it is written in.
    TooOld(&'static str),
    /// A file beside its programs could not be read.
    Unopened(NoProgram),
    Untried {
        count: usize,
        tried: usize,
    },
    MissingModule(String),
    /// Its boards are valid up to `k`, or its one board has that `k`.
    OwnBoard {
        k: u8,
        has_own_size: bool,
        fails_above: bool,
    },
    OneSize(u8),
    /// With the sizes at which it is right.
    SmallBoardsOnly(RangeInclusive<u8>),
    /// With the library that it draws with.
    NoText(&'static str),
    UnknownInput,
    /// `best` is the file that the one that counts starts from.
    SeveralPrograms {
        count: usize,
        best: String,
    },
    /// With the size at which its boards are right and its run still fails.
    EndsBadly(u8),
    NothingPassed,
    PassesALargerSize {
        fails: u8,
        passes: u8,
    },
    /// With the size of the output that could not be read.
    Unreadable(u8),
    /// With the first size that there was no time for.
    OutOfTime(u8),
    /// It failed in a report that had no scores.
    NeverScored,
}

impl ReviewReason {
    pub fn kind(&self) -> ReviewKind {
        match self {
            Self::NewWorkAfterScore(_) | Self::WorseNewWork(_) => ReviewKind::NewWork,
            Self::NothingTried
            | Self::NotGraded(_)
            | Self::NoEntry
            | Self::TooOld(_)
            | Self::Unopened(_)
            | Self::Untried { .. } => ReviewKind::NotGraded,
            Self::MissingModule(_) => ReviewKind::MissingModule,
            Self::OwnBoard { .. } => ReviewKind::OwnBoard,
            Self::OneSize(_) => ReviewKind::OneSize,
            Self::SmallBoardsOnly(_) => ReviewKind::SmallBoardsOnly,
            Self::NoText(_) => ReviewKind::NoText,
            Self::UnknownInput => ReviewKind::UnknownInput,
            Self::SeveralPrograms { .. } => ReviewKind::SeveralPrograms,
            Self::EndsBadly(_) => ReviewKind::EndsBadly,
            Self::NothingPassed
            | Self::PassesALargerSize { .. }
            | Self::Unreadable(_)
            | Self::OutOfTime(_)
            | Self::NeverScored => ReviewKind::UnconfirmedFailure,
        }
    }
}

impl Words for ReviewReason {
    #[rustfmt::skip]
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::NewWorkAfterScore(score) => say!(lang, "doubt-new-work-after-score", score),
            Self::WorseNewWork(Some(score)) => say!(lang, "doubt-lower-new-work", score),
            Self::WorseNewWork(None) => say!(lang, "doubt-worse-new-work"),
            Self::NothingTried => say!(lang, "doubt-nothing-tried"),
            Self::EndsBadly(k) => say!(lang, "doubt-ends-badly", k),
            Self::NothingPassed => say!(lang, "doubt-nothing-passed"),
            Self::PassesALargerSize { fails, passes } => say!(lang, "doubt-passes-larger", fails, passes),
            Self::Unreadable(k) => say!(lang, "doubt-unreadable", k),
            Self::OutOfTime(k) => say!(lang, "doubt-out-of-time", k),
            Self::NeverScored => say!(lang, "doubt-never-scored"),
            Self::NotGraded(error) => say!(lang, "doubt-not-graded", error = shorten(error, 300)),
            Self::NoEntry => say!(lang, "doubt-no-entry"),
            Self::TooOld(version) => say!(lang, "doubt-too-old", version),
            Self::Unopened(why) => say!(lang, "doubt-unopened", why = why.words(lang)),
            Self::Untried { count, tried } => say!(lang, "doubt-untried", count, tried),
            Self::MissingModule(name) => say!(lang, "doubt-missing-module", name = quote(name)),
            Self::OwnBoard { k: ..2, .. } => say!(lang, "doubt-tiny-board"),
            Self::OwnBoard { k, has_own_size: true, .. } => say!(lang, "doubt-own-size", k),
            Self::OwnBoard { k, fails_above: true, .. } => say!(lang, "doubt-own-small-boards", k),
            Self::OwnBoard { .. } => say!(lang, "doubt-own-hole"),
            Self::OneSize(k) => say!(lang, "doubt-one-size", k),
            Self::SmallBoardsOnly(sizes) => say!(lang, "doubt-small-boards-only", first = sizes.start(), last = sizes.end()),
            Self::NoText(library) => say!(lang, "doubt-no-text", library = quote(library)),
            Self::UnknownInput => say!(lang, "doubt-unknown-input"),
            Self::SeveralPrograms { count, best } => say!(lang, "doubt-several-programs", count, best = quote_name(best)),
        }
    }
}

/// Where several fit, the first counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ReviewKind {
    NewWork,
    NotGraded,
    MissingModule,
    OwnBoard,
    OneSize,
    SmallBoardsOnly,
    NoText,
    UnknownInput,
    SeveralPrograms,
    EndsBadly,
    UnconfirmedFailure,
}

impl std::fmt::Display for ReviewKind {
    /// The stable name that JSON gives it, such as `own-board`.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

impl Words for ReviewKind {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::NotGraded => say!(lang, "review-not-graded"),
            Self::MissingModule => say!(lang, "review-missing-module"),
            Self::OwnBoard => say!(lang, "review-own-board"),
            Self::OneSize => say!(lang, "review-one-size"),
            Self::SmallBoardsOnly => say!(lang, "review-small-boards-only"),
            Self::NoText => say!(lang, "review-no-text"),
            Self::UnknownInput => say!(lang, "review-unknown-input"),
            Self::SeveralPrograms => say!(lang, "review-several-programs"),
            Self::EndsBadly => say!(lang, "review-ends-badly"),
            Self::UnconfirmedFailure => say!(lang, "review-unconfirmed-failure"),
            Self::NewWork => say!(lang, "review-new-work"),
        }
    }
}
