//! One student in a report: the grader's assessment, the teacher's marks, and the score that follows from both.
//!
//! [`Entry::rightful_score`] is the one rule that gives or withholds a score. Everything else here keeps what a
//! change replaces, so that no mark is ever lost.

use serde::{Deserialize, Serialize};

use super::assessment::Assessment;
use super::identity::Identity;
use crate::course::review::{ReviewKind, ReviewReason};
use crate::run::Grade;

#[derive(Clone, Copy)]
pub(crate) struct Scoring {
    /// The score of an accepted program.
    pub points: f64,
    /// Whether those who wait for a review get their suggested score meanwhile.
    pub score_unreviewed: bool,
}

/// Scores have two decimals.
pub(crate) fn rounded(score: f64) -> f64 {
    (100.0 * score).round() / 100.0
}

/// Each size of the suite is an equal share of the points. Rounding never gives all of them for less than all sizes.
pub(crate) fn suggested_score(points: f64, sizes_passed: usize, sizes: usize) -> f64 {
    if sizes_passed == sizes {
        return points;
    }
    rounded(points * sizes_passed as f64 / sizes as f64).min(rounded(points - 0.01))
}

/// What the teacher typed for one student.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TeacherInput {
    pub score: Option<f64>,
    pub comment: Option<String>,
}

/// The result of work that the student has since replaced.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct EarlierResult {
    #[serde(flatten)]
    pub assessment: Assessment,
    pub score: Option<f64>,
}

/// Its fields are those of `results.json`, and so are promised.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Entry {
    #[serde(flatten)]
    pub identity: Identity,
    #[serde(flatten)]
    pub assessment: Assessment,
    /// The feedback file, from the report's folder.
    pub feedback: String,
    pub score: Option<f64>,
    pub teacher: Option<TeacherInput>,
    pub earlier: Option<Box<EarlierResult>>,
    /// The scores and comments that it has had. A sheet that was left open may still hold one of them.
    pub earlier_scores: Vec<f64>,
    pub earlier_comments: Vec<String>,
    /// The text of a feedback file that cannot be made from the other fields. It goes once the entry changes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub feedback_text: Option<String>,
}

impl Entry {
    pub fn new(identity: Identity, assessment: Assessment, scoring: Scoring) -> Self {
        let mut entry = Self {
            identity,
            assessment,
            feedback: String::new(),
            score: None,
            teacher: None,
            earlier: None,
            earlier_scores: vec![],
            earlier_comments: vec![],
            feedback_text: None,
        };
        entry.score_if_unscored(scoring);
        entry
    }

    pub fn teachers_score(&self) -> Option<f64> {
        self.teacher.as_ref()?.score
    }

    pub fn comment(&self) -> Option<&str> {
        self.teacher.as_ref()?.comment.as_deref()
    }

    /// The earlier result, for as long as it counts in place of the new work.
    fn standing_result(&self) -> Option<&EarlierResult> {
        self.earlier
            .as_deref()
            .filter(|_| self.assessment.review_kind() == Some(ReviewKind::NewWork))
    }

    /// The score that the grader can stand behind, if there is one.
    fn rightful_score(&self, scoring: Scoring) -> Option<f64> {
        if let Some(score) = self.teachers_score() {
            return Some(score);
        }
        let standing = self.standing_result();
        if let Some(score) = standing.and_then(|earlier| earlier.score) {
            return Some(score);
        }
        let counted = standing.map_or(&self.assessment, |earlier| &earlier.assessment);
        if counted.is_accepted() {
            return Some(scoring.points);
        }
        let suggested = counted.suggested_score?;
        // The grader never writes a zero by itself.
        let waits = self.assessment.review.is_some() || suggested == 0.0;
        if waits && !scoring.score_unreviewed {
            None
        } else {
            Some(suggested)
        }
    }

    /// A score that is there stays, whichever flags a later run has.
    pub fn score_if_unscored(&mut self, scoring: Scoring) {
        if self.score.is_none() {
            self.score = self.rightful_score(scoring);
        }
    }

    fn set_score(&mut self, score: Option<f64>) {
        if let Some(old) =
            std::mem::replace(&mut self.score, score).filter(|&old| Some(old) != score)
        {
            self.remember_score(old);
        }
    }

    pub fn remember_score(&mut self, score: f64) {
        if !self.earlier_scores.contains(&score) {
            self.earlier_scores.push(score);
        }
    }

    pub fn has_had(&self, score: f64) -> bool {
        self.score == Some(score) || self.earlier_scores.contains(&score)
    }

    /// The teacher's score settles any review.
    pub fn give_score(&mut self, score: f64) {
        self.teacher.get_or_insert_default().score = Some(score);
        self.assessment.review = None;
        self.feedback_text = None;
        self.set_score(Some(score));
    }

    pub fn give_comment(&mut self, comment: String) {
        let old = self
            .teacher
            .get_or_insert_default()
            .comment
            .replace(comment);
        self.earlier_comments.extend(old);
        self.feedback_text = None;
    }

    /// Takes the assessment of the same work graded again, or of new work.
    pub fn regrade(&mut self, new: Assessment, scoring: Scoring) {
        let standing = match self.standing_result() {
            Some(earlier) => earlier.clone(),
            None => EarlierResult {
                assessment: self.assessment.clone(),
                score: self.score,
            },
        };
        let is_new_work = !new.is_the_same_work(&standing.assessment);
        let replaced = std::mem::replace(&mut self.assessment, new);
        self.feedback_text = None;
        if is_new_work {
            if let Some(score) = self.teachers_score() {
                self.assessment
                    .add_review(ReviewReason::NewWorkAfterScore(score));
            } else if self.is_worse_than(&standing, scoring) {
                self.assessment
                    .add_review(ReviewReason::WorseNewWork(standing.score));
            }
            self.earlier = Some(Box::new(standing));
        } else {
            if self.teachers_score().is_some() {
                self.assessment.review = None;
            }
            // The work that counted is back, so the work that came in between is now the other one.
            if !replaced.is_the_same_work(&self.assessment) {
                let assessment = Assessment {
                    review: None,
                    ..replaced
                };
                self.earlier = Some(Box::new(EarlierResult {
                    assessment,
                    score: None,
                }));
            }
        }
        self.set_score(self.rightful_score(scoring));
    }

    fn is_worse_than(&self, earlier: &EarlierResult, scoring: Scoring) -> bool {
        if let Some(score) = earlier.score {
            return self.rightful_score(scoring).unwrap_or(0.0) < score;
        }
        // Work that waits has no score to lower, but a late PDF must not hide the program that it waits for.
        let promise = |own: &Assessment| {
            (
                own.suggested_score.unwrap_or(0.0),
                own.verdict != Grade::NotGraded,
            )
        };
        promise(&self.assessment) < promise(&earlier.assessment)
    }

    /// Puts the grader's scores on another scale. The teacher's cannot be, so there must be none.
    pub fn rescale(&mut self, factor: f64) {
        let scaled = |score: Option<f64>| score.map(|score| rounded(score * factor));
        self.set_score(scaled(self.score));
        self.assessment.suggested_score = scaled(self.assessment.suggested_score);
        if let Some(earlier) = &mut self.earlier {
            earlier.score = scaled(earlier.score);
            earlier.assessment.suggested_score = scaled(earlier.assessment.suggested_score);
        }
    }
}
