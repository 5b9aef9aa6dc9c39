//! The names that learning management systems give to what students hand in.

pub struct Submission<'a> {
    pub student: &'a str,
    /// Tells two students of one name apart. It is empty where the name is a login.
    pub id: &'a str,
    /// The name that the student gave the file.
    pub rest: &'a str,
}

/// Reads the name of a file or of a folder.
pub fn submission(name: &str) -> Option<Submission<'_>> {
    moodle(name).or_else(|| blackboard(name)).or_else(|| brightspace(name)).or_else(|| canvas(name))
}

/// `Ann Lee_123456_assignsubmission_file_maze1`
fn moodle(name: &str) -> Option<Submission<'_>> {
    let (head, tail) = name.split_once("_assignsubmission_")?;
    let (student, id) = head.rsplit_once('_')?;
    Some(Submission { student, id, rest: after(tail, "_") })
}

/// `Homework 3_alee_attempt_2025-01-15-10-30-00_maze1`
fn blackboard(name: &str) -> Option<Submission<'_>> {
    let (head, tail) = name.split_once("_attempt_")?;
    let (_, student) = head.split_once('_')?;
    is_id(tail.split('-').next()?).then(|| Submission { student, id: "", rest: after(tail, "_") })
}

/// `12345-67890 - Ann Lee - Jan 15, 2025 1030 AM - maze1`
fn brightspace(name: &str) -> Option<Submission<'_>> {
    let (numbers, tail) = name.split_once(" - ")?;
    let (id, folder) = numbers.split_once('-')?;
    let (student, tail) = tail.split_once(" - ")?;
    (is_id(id) && is_id(folder)).then(|| Submission { student, id, rest: after(tail, " - ") })
}

/// `leeann_12345_67890_maze1` or `leeann_LATE_12345_67890_maze1`. The second number is the file's own.
fn canvas(name: &str) -> Option<Submission<'_>> {
    let (student, tail) = name.split_once('_')?;
    let tail = tail.strip_prefix("LATE_").or_else(|| tail.strip_prefix("late_")).unwrap_or(tail);
    let (id, tail) = tail.split_once('_')?;
    let (file, rest) = tail.split_once('_')?;
    (is_id(id) && is_id(file)).then_some(Submission { student, id, rest })
}

fn after<'a>(text: &'a str, separator: &str) -> &'a str {
    text.split_once(separator).map_or("", |(_, rest)| rest)
}

fn is_id(text: &str) -> bool {
    text.len() >= 4 && text.bytes().all(|byte| byte.is_ascii_digit())
}
