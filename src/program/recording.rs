//! What a program did, in any language. It comes from a stranger's code, so nothing in it is taken on trust.

use serde::Deserialize;

use crate::job::Meter;
use crate::text::head;

const MOST_MOMENTS: usize = 1 << 20;
const MOST_SHAPES: usize = 1000;
const MOST_ARGUMENTS: usize = 16;
const LONGEST_NAME: usize = 80;
const LONGEST_MESSAGE: usize = 400;

/// A batch is a JSON list of these.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Entry {
    /// Each is about to run.
    Lines(Vec<u32>),
    /// Shapes are numbered from 0 as they come.
    Shape(Shape),
    /// Of a function that may recurse: its shape, the calling line, and the shape's arguments and numbers.
    Call(usize, u32, Vec<Option<String>>, Vec<i32>),
    /// The line, the value, and whether that tells of success.
    Return(u32, String, bool),
    /// The line, and the exception that ends the call.
    Raise(u32, String),
    /// The line, and the negative index that it uses in a grid.
    Wrap(u32, i32),
    Print(String),
    /// On standard error.
    Aside(String),
    /// A question and its answer.
    Prompt(String, String),
    /// The maze is read: under a new name, or with none from standard input.
    Read(String),
    NoMoreLines,
    NoMoreCalls,
    /// The steps after the first `entries` are only an exception on its way out.
    End {
        how: Ending,
        line: Option<u32>,
        entries: Option<usize>,
    },
}

/// A text is the language's own message, a module's name, or the question that got no answer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Finished,
    Unreadable(String),
    MissingModule(String),
    WantedInput(String),
    TooDeep(String),
    BadIndex(String),
    OutOfMemory(String),
    Crashed(String),
    EndlessLoop,
    OutOfTime,
    TooMuchOutput,
    Stopped,
    /// The runner failed, or what it sent makes no sense.
    #[default]
    BrokeDown,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Shape {
    pub function: String,
    pub line: u32,
    pub arguments: Vec<String>,
    /// An expression for each whole number in the arguments, such as `row` or `cell[0]`.
    pub numbers: Vec<String>,
    /// Whether it is recursive even in a run that calls it only once.
    #[serde(default)]
    pub calls_itself: bool,
}

pub struct Call {
    pub shape: usize,
    /// The caller's.
    pub line: u32,
    pub caller: Option<usize>,
    /// How many calls are in progress once it has begun.
    pub depth: usize,
    /// `None` for an argument that is too large to show.
    pub arguments: Vec<Option<String>>,
    pub numbers: Vec<i32>,
    /// A moment.
    pub began: usize,
    pub result: Option<CallResult>,
}

pub struct CallResult {
    pub text: String,
    /// `None` for an exception.
    pub is_success: Option<bool>,
    pub moment: usize,
}

impl Call {
    pub fn succeeds(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result.is_success == Some(true))
    }

    /// Unlike no value at all, this tells of failure.
    pub fn returns_false(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result.text.eq_ignore_ascii_case("false"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Beginning,
    Line,
    Call,
    Return,
    Wrap(i32),
    End,
}

#[derive(Clone, Copy)]
pub struct Moment {
    pub what: Happening,
    /// From 1, or 0 for none.
    pub line: u32,
    /// The innermost in progress, which may be the one that returns.
    pub call: Option<usize>,
    /// The length of the console after it.
    pub printed: usize,
}

#[derive(Default)]
pub struct Recording {
    pub shapes: Vec<Shape>,
    pub calls: Vec<Call>,
    /// The first is the beginning, and the last the end.
    pub moments: Vec<Moment>,
    /// Standard output.
    pub output: String,
    /// That with the answers to its questions, and with standard error.
    pub console: String,
    /// The console without the questions and standard error, on the same lines.
    pub answer: String,
    pub ending: Ending,
    pub files_read: usize,
    pub has_read_input: bool,
    pub lacks_lines: bool,
    pub lacks_calls: bool,
    innermost: Option<usize>,
}

impl Recording {
    pub async fn read(batches: Vec<String>, meter: &Meter) -> Self {
        let parse = |batch: &str| serde_json::from_str::<Vec<Entry>>(batch).ok();
        let (mut ending, mut line, steps) = match batches.last().and_then(|batch| parse(batch)?.pop()) {
            Some(Entry::End { how, line, entries }) => (how, line, entries),
            _ => Default::default(),
        };
        let mut recording = Self::default();
        recording.note(Happening::Beginning, 0);
        let mut count = 0;
        for batch in batches {
            let is_sound = parse(&batch).is_some_and(|entries| {
                entries.into_iter().all(|entry| {
                    count += 1;
                    recording.take(entry, steps.is_none_or(|steps| count <= steps)).is_some()
                })
            });
            if !is_sound {
                (ending, line) = (Ending::BrokeDown, None);
                break;
            }
            meter.spend(batch.len() / 4).await;
        }
        if matches!(ending, Ending::Stopped | Ending::BrokeDown) && !recording.lacks_lines {
            line = recording.moments.last().map(|moment| moment.line);
        }
        if recording.lacks_calls {
            recording.innermost = None;
        }
        recording.note(Happening::End, line.unwrap_or(0));
        Self { ending: ending.shortened(), ..recording }
    }

    fn note(&mut self, what: Happening, line: u32) {
        self.moments.push(Moment { what, line, call: self.innermost, printed: self.console.len() });
    }

    /// `None` if it makes no sense.
    fn take(&mut self, entry: Entry, takes_steps: bool) -> Option<()> {
        match entry {
            Entry::Print(text) => {
                self.output += &text;
                self.answer += &text;
                self.show(&text);
            }
            Entry::Aside(text) => self.show_aside(&text),
            Entry::Prompt(question, answer) => {
                self.output += &question;
                if !question.is_empty() || !(self.answer.is_empty() || self.answer.ends_with('\n')) {
                    self.show_aside(&format!("{question}{answer}\n"));
                }
            }
            Entry::Read(name) if name.is_empty() => self.has_read_input = true,
            Entry::Read(_) => self.files_read += 1,
            Entry::NoMoreLines => self.lacks_lines = true,
            Entry::NoMoreCalls => self.lacks_calls = true,
            Entry::End { .. } => {}
            _ if !takes_steps || self.lacks_calls => {}
            Entry::Lines(lines) => {
                (self.moments.len() + lines.len() <= MOST_MOMENTS).then_some(())?;
                lines.into_iter().for_each(|line| self.note(Happening::Line, line));
            }
            Entry::Shape(shape) => self.shapes.push(shape.shortened()),
            Entry::Call(shape, line, arguments, numbers) => self.begin(shape, line, arguments, numbers)?,
            Entry::Return(line, text, is_success) => self.finish(line, text, Some(is_success))?,
            Entry::Raise(line, text) => self.finish(line, text, None)?,
            Entry::Wrap(line, index) => self.note(Happening::Wrap(index), line),
        }
        (self.moments.len() <= MOST_MOMENTS && self.shapes.len() <= MOST_SHAPES).then_some(())
    }

    fn show(&mut self, text: &str) {
        self.console += text;
        self.moments.last_mut().into_iter().for_each(|moment| moment.printed = self.console.len());
    }

    fn show_aside(&mut self, text: &str) {
        self.answer.extend(text.matches('\n'));
        self.show(text);
    }

    fn begin(
        &mut self,
        shape: usize,
        line: u32,
        texts: Vec<Option<String>>,
        numbers: Vec<i32>,
    ) -> Option<()> {
        let own_line = self.shapes.get(shape)?.line;
        self.calls.push(Call {
            shape,
            line,
            caller: self.innermost,
            depth: self.innermost.map_or(0, |caller| self.calls[caller].depth) + 1,
            arguments: texts.into_iter().take(MOST_ARGUMENTS).map(|text| text.map(short)).collect(),
            numbers: numbers.into_iter().take(MOST_ARGUMENTS).collect(),
            began: self.moments.len(),
            result: None,
        });
        self.innermost = Some(self.calls.len() - 1);
        self.note(Happening::Call, own_line);
        Some(())
    }

    fn finish(&mut self, line: u32, text: String, is_success: Option<bool>) -> Option<()> {
        let call = self.innermost?;
        self.calls[call].result =
            Some(CallResult { text: short(text), is_success, moment: self.moments.len() });
        self.note(Happening::Return, line);
        self.innermost = self.calls[call].caller;
        Some(())
    }

    pub fn last_moment(&self) -> usize {
        self.moments.len() - 1
    }

    pub fn shape_of(&self, call: usize) -> &Shape {
        &self.shapes[self.calls[call].shape]
    }

    pub fn has_read_maze(&self) -> bool {
        self.files_read > 0 || self.has_read_input
    }

    /// The calls in progress, innermost first.
    pub fn stack(&self, moment: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.moments[moment].call, |&call| self.calls[call].caller)
    }

    /// For each line of the console, the moment at which it is begun.
    pub fn line_moments(&self) -> Vec<usize> {
        let starts = memchr::memchr_iter(b'\n', self.console.as_bytes()).map(|end| end + 1);
        let moment = |start| self.moments.partition_point(|it| it.printed <= start).min(self.last_moment());
        [0].into_iter().chain(starts).map(moment).collect()
    }
}

fn short(mut text: String) -> String {
    text.truncate(head(&text, LONGEST_NAME).len());
    text
}

impl Shape {
    fn shortened(self) -> Self {
        let names = |names: Vec<String>| names.into_iter().take(MOST_ARGUMENTS).map(short).collect();
        let Self { function, arguments, numbers, .. } = self;
        Self { function: short(function), arguments: names(arguments), numbers: names(numbers), ..self }
    }
}

impl Ending {
    fn shortened(mut self) -> Self {
        use Ending::*;
        if let Unreadable(text) | MissingModule(text) | WantedInput(text) | TooDeep(text) | BadIndex(text)
        | OutOfMemory(text) | Crashed(text) = &mut self
        {
            text.truncate(head(text, LONGEST_MESSAGE).len());
        }
        self
    }
}
