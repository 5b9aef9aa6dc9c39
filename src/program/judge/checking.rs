//! A run that is being judged, and asking the checker about it.

use crate::check::{Assignment, CheckError, Report, Request, check};
use crate::job::{Budget, Meter};
use crate::program::causes::Evidence;

pub struct Judge<'a> {
    pub evidence: Evidence<'a>,
    pub request: Request,
    pub file: &'a [u8],
    pub meter: &'a Meter,
}

impl Judge<'_> {
    /// The error is `None` if the text holds no answer.
    pub(super) async fn check(&self, text: String, assignment: Assignment) -> Result<Report, Option<String>> {
        let request = Request { assignment, ..self.request.clone() };
        match check(request, text, Budget::default()).finish_within(self.meter).await {
            Ok(Ok(report)) => Ok(report),
            Ok(Err(CheckError::NothingFound | CheckError::NothingDrawn)) => Err(None),
            Ok(Err(error)) => Err(Some(error.to_string())),
            Err(gave_up) => Err(Some(format!("The check did not finish: {gave_up}."))),
        }
    }
}
