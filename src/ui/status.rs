//! What the panel says. Any plugin may offer a status, and the most pressing one is shown.

use bevy::prelude::*;

use super::phase::UiPhase;
use crate::{rules::Color, theme::ThemeColor};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StatusLine>().init_resource::<Remarks>();
    app.add_systems(Update, clear.in_set(UiPhase::Derive));
}

#[derive(Clone, Default)]
pub(crate) struct Status {
    pub headline: String,
    pub detail: String,
    /// A few words beside the headline.
    pub aside: String,
    pub mood: Mood,
    /// Whom it is for, if not for both.
    pub reader: Option<Color>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Mood {
    #[default]
    Plain,
    /// A line of text, with no card behind it.
    Quiet,
    /// The headline is a sentence for a child to read, and so is larger.
    Task,
    Warning,
    Result,
    /// With a stripe of this colour.
    Marked(ThemeColor),
    /// The end of the game. It is large, and takes the place of the row of actions.
    Ending,
}

impl Status {
    pub(crate) const fn with_mood(mood: Mood, headline: String, detail: String) -> Self {
        Self { headline, detail, aside: String::new(), mood, reader: None }
    }

    pub(crate) const fn plain(headline: String, detail: String) -> Self {
        Self::with_mood(Mood::Plain, headline, detail)
    }

    pub(crate) const fn warning(headline: String, detail: String) -> Self {
        Self::with_mood(Mood::Warning, headline, detail)
    }

    pub(crate) const fn result(headline: String, detail: String) -> Self {
        Self::with_mood(Mood::Result, headline, detail)
    }

    /// It keeps the headline and the mood of the status that it hides.
    pub(crate) const fn detail_only(detail: String) -> Self {
        Self::plain(String::new(), detail)
    }

    pub(crate) fn to(self, reader: Color) -> Self {
        Self { reader: Some(reader), ..self }
    }
}

/// The most pressing comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Priority {
    /// A question about something that the people here have asked for.
    Confirmation,
    Offer,
    /// A question about a move that waits.
    Advice,
    /// The game cannot go on until the people here choose how.
    Failure,
    Typing,
    Refusal,
    Exercise,
    Ending,
    Analysis,
    Game,
}

/// Every status that was offered in the last update, the most pressing first.
#[derive(Resource, Default)]
pub(crate) struct StatusLine(Vec<(Priority, Status)>);

impl StatusLine {
    pub(super) fn current(&self) -> Status {
        let mut statuses = self.0.iter().map(|(_, status)| status.clone());
        let Some(first) = statuses.next() else { return Status::default() };
        match statuses.next() {
            Some(Status { headline, mood, .. }) if first.headline.is_empty() => {
                Status { headline, mood, ..first }
            }
            _ => first,
        }
    }

    pub(super) fn has_any(&self, priorities: &[Priority]) -> bool {
        self.0.iter().any(|(priority, _)| priorities.contains(priority))
    }

    /// Whether that is the status on show.
    pub(crate) fn shows(&self, priority: Priority) -> bool {
        self.0.first().is_some_and(|(first, _)| *first == priority)
    }

    /// Whether the panel waits for an answer from the people here.
    pub(crate) fn is_asking(&self) -> bool {
        self.has_any(&[Priority::Confirmation, Priority::Offer, Priority::Advice])
    }
}

/// In the order in which they are said.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Topic {
    Absence,
    Check,
    Team,
    Variant,
    Hint,
    Draw,
    Odds,
}

/// Sentences about the game in progress, for the detail of a status.
#[derive(Resource, Default)]
pub(crate) struct Remarks(Vec<(Topic, String)>);

impl Remarks {
    pub(crate) fn on(&self, topic: Topic) -> Option<String> {
        self.0.iter().find(|(it, _)| *it == topic).map(|(_, sentence)| sentence.clone())
    }

    pub(crate) fn text(&self) -> String {
        Vec::from_iter(self.0.iter().map(|(_, sentence)| sentence.as_str())).join(" ")
    }
}

pub(crate) trait AddStatus {
    fn add_status<M>(
        &mut self,
        priority: Priority,
        system: impl IntoSystem<(), Option<Status>, M>,
    ) -> &mut Self;

    fn add_remark<M>(
        &mut self,
        topic: Topic,
        system: impl IntoSystem<(), Option<String>, M>,
    ) -> &mut Self;
}

impl AddStatus for App {
    fn add_status<M>(
        &mut self,
        priority: Priority,
        system: impl IntoSystem<(), Option<Status>, M>,
    ) -> &mut Self {
        let collect = move |In(status), mut line: ResMut<StatusLine>| {
            insert_sorted(&mut line.0, priority, status)
        };
        self.add_systems(Update, system.pipe(collect).in_set(UiPhase::Status))
    }

    fn add_remark<M>(
        &mut self,
        topic: Topic,
        system: impl IntoSystem<(), Option<String>, M>,
    ) -> &mut Self {
        let collect = move |In(sentence), mut remarks: ResMut<Remarks>| {
            insert_sorted(&mut remarks.0, topic, sentence)
        };
        self.add_systems(Update, system.pipe(collect).in_set(UiPhase::Remarks))
    }
}

fn insert_sorted<K: Ord, V>(entries: &mut Vec<(K, V)>, key: K, value: Option<V>) {
    if let Some(value) = value {
        entries.insert(entries.partition_point(|(other, _)| *other <= key), (key, value));
    }
}

fn clear(mut line: ResMut<StatusLine>, mut remarks: ResMut<Remarks>) {
    line.0.clear();
    remarks.0.clear();
}
