//! Test results as JUnit XML, which CI services display.

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::TestResult;
use crate::{Error, Result};

/// One suite for each run of results from the same file.
pub fn junit(results: &[TestResult]) -> Result<String> {
    let mut report = Report::new("refrain");
    for results in results.chunk_by(|one, other| one.file == other.file) {
        let mut suite = TestSuite::new(&results[0].file);
        suite.add_test_cases(results.iter().map(test_case));
        report.add_test_suite(suite);
    }
    (report.to_string()).map_err(|error| Error::Invalid(error.to_string()))
}

fn test_case(result: &TestResult) -> TestCase {
    let mut status = TestCaseStatus::success();
    if !result.passed() {
        status = TestCaseStatus::non_success(NonSuccessKind::Failure);
        status.set_message(format!("{}:{}", result.file, result.line));
        status.set_description(result.failure.join("\n"));
    }
    let mut case = TestCase::new(&result.name, status);
    case.set_classname(result.rule.as_deref().unwrap_or(&result.file));
    case
}
