//! Which sizes a failing program passes, and whether the grader can be sure of its failure.
//!
//! Sizes are independent, as a contest's subtasks are, so those above the smallest failure are
//! tried too.

use anyhow::Result;

use crate::course::review::ReviewReason;
use crate::run::{Attempt, Ending, Suite, TestRun};
use crate::verify::{Verdict, outcome_for};

/// A program that is right up to this k probably has the right algorithm.
pub(super) const LEAST_CONVINCING_K: u8 = 3;

#[derive(Default)]
pub(super) struct Sizes {
    /// The sizes that passed. This list and the next two divide up the suite's sizes, and each is
    /// in ascending order.
    pub passed: Vec<u8>,
    failed: Vec<u8>,
    untried: Vec<u8>,
    /// The smallest size at which it printed right boards and then crashed, hung or exited with an
    /// error.
    ends_badly: Option<u8>,
    /// The smallest size at which its output could not be read.
    unreadable: Option<u8>,
}

/// Tries the sizes above `first`, which is the program's smallest failure. `known_to_end` is the k
/// of a board that the program has been seen to finish, or 0.
pub(super) fn try_every_size(
    test_run: &mut TestRun<'_, '_>,
    suite: &Suite,
    in_batches: bool,
    first: &Attempt,
    known_to_end: u8,
) -> Result<Sizes> {
    let mut sizes = Sizes::default();
    let first_k = first.failing_board().k();
    // A program that runs out of time at one size would do so at each larger one, at the cost of a
    // time limit each.
    let is_too_slow = |attempt: &Attempt, k: u8| {
        matches!(attempt.run.ending, Ending::Time | Ending::WallTime) && k >= known_to_end
    };
    let mut has_time = true;
    for k in suite.sizes() {
        if k < first_k {
            sizes.passed.push(k);
        } else if k == first_k {
            sizes.add_failure(k, first, test_run);
            has_time = !is_too_slow(first, k);
        } else if !has_time || !test_run.trials.has_budget() {
            sizes.untried.push(k);
        } else if let Some(failure) =
            test_run.first_failure_at(k, suite, &sizes.passed, in_batches)?
        {
            sizes.add_failure(k, &failure, test_run);
            has_time = !is_too_slow(&failure, k);
        } else {
            sizes.passed.push(k);
        }
    }
    // A failure at k = 1 alone needs no review. But k = 1 also ends the batch whose boards get
    // smaller, so that batch is run without it before the other sizes are trusted.
    let mut shrinking = suite.shrinking_batch();
    let is_in_the_suite = suite.batches.last() == Some(&shrinking);
    if in_batches && is_in_the_suite && sizes.failed == [1] && sizes.untried.is_empty() {
        shrinking.retain(|board| board.k() > 1);
        if shrinking.len() > 1 {
            let attempt = test_run.attempt(&shrinking)?;
            if !attempt.is_a_pass() {
                let k = attempt.failing_board().k();
                sizes.passed.retain(|&passed| passed != k);
                sizes.add_failure(k, &attempt, test_run);
            }
        }
    }
    Ok(sizes)
}

impl Sizes {
    fn add_failure(&mut self, k: u8, failure: &Attempt, test_run: &TestRun<'_, '_>) {
        self.failed.push(k);
        match failure.verdict() {
            Some(Verdict::Unreadable) => {
                self.unreadable.get_or_insert(k);
            }
            Some(_) => {}
            None => {
                let outcome = outcome_for(&test_run.settings, &failure.boards, &failure.run.output);
                if outcome.verdict() == Verdict::Accepted {
                    self.ends_badly.get_or_insert(k);
                }
            }
        }
    }

    /// Returns the smallest size above k = 1 that fails. Many correct programs were never meant for
    /// a 2×2 board.
    fn first_failure_above_k1(&self) -> Option<u8> {
        self.failed.iter().copied().find(|&k| k > 1)
    }

    /// Returns a reason for review if the largest size that passes is at least `least_k`, a larger
    /// size fails, and no smaller size but k = 1 does.
    pub fn small_boards_only(&self, least_k: u8) -> Option<ReviewReason> {
        let first = *self.passed.first()?;
        let last = *self.passed.last()?;
        if last >= least_k && self.first_failure_above_k1()? > last {
            Some(ReviewReason::SmallBoardsOnly(first..=last))
        } else {
            None
        }
    }

    /// Returns a reason to suspect that the grader did not run or read the program as its author
    /// meant, if there is one.
    pub fn review_reason(&self) -> Option<ReviewReason> {
        if let Some(k) = self.ends_badly {
            return Some(ReviewReason::EndsBadly(k));
        }
        let Some(&passes) = self.passed.last().filter(|&&k| k > 1) else {
            return Some(ReviewReason::NothingPassed);
        };
        if let Some(fails) = self
            .first_failure_above_k1()
            .filter(|&fails| fails < passes)
        {
            return Some(ReviewReason::PassesALargerSize { fails, passes });
        }
        if let Some(k) = self.unreadable {
            return Some(ReviewReason::Unreadable(k));
        }
        self.untried.first().copied().map(ReviewReason::OutOfTime)
    }
}
