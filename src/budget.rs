//! Limits on a search, and the meter that enforces them.
//!
//! A search that reaches a limit returns [`Exhausted`]. It never guesses.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// How much work may go into deciding an instance.
///
/// ```
/// use std::time::Duration;
///
/// let budget = gadgetry::Budget::default().nodes(1_000_000).timeout(Duration::from_secs(5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    nodes: u64,
    timeout: Option<Duration>,
    memory: usize,
}

impl Default for Budget {
    /// No limit on nodes or time, and 1 GiB of memory.
    fn default() -> Self {
        Self { nodes: u64::MAX, timeout: None, memory: 1 << 30 }
    }
}

impl Budget {
    /// Limits each search to this many nodes. Unlike a timeout, it gives the same result on every
    /// run. A node of a large instance counts as several.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Limits the time for one case, all its searches together.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Limits the tables and stack of each search to about this many bytes.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// The limits on nodes, time and bytes.
    pub(crate) fn limits(self) -> (Option<u64>, Option<Duration>, usize) {
        ((self.nodes < u64::MAX).then_some(self.nodes), self.timeout, self.memory)
    }

    /// Starts the clock.
    pub(crate) fn start(self) -> Meter {
        let deadline = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Meter::new(self, deadline, Rc::default())
    }
}

/// The limit that stopped a search before it had an answer.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, thiserror::Error,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Exhausted {
    /// See [`Budget::nodes`].
    #[error("out of search nodes")]
    Nodes,
    /// See [`Budget::timeout`].
    #[error("out of time")]
    Time,
    /// See [`Budget::memory`].
    #[error("out of memory")]
    Memory,
    /// An outside solver had no answer.
    #[error("an outside solver gave up")]
    #[serde(rename = "gave-up")]
    GaveUp,
    /// The user's own rules or solver failed. [`Solution::fault`](crate::harness::Solution::fault) says how.
    #[error("the user's code failed")]
    Fault,
}

/// A failure of the user's code, such as an exception in a plug-in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub(crate) message: String,
    /// What faults with the same cause have in common. Nothing if it is too slow to provoke again.
    pub(crate) kind: Option<String>,
}

impl Fault {
    pub(crate) fn new(message: String) -> Self {
        Self { message, kind: None }
    }

    pub(crate) fn like(self, kind: &str) -> Self {
        Self { kind: Some(kind.to_owned()), ..self }
    }
}

/// What one search has used of its [`Budget`].
#[derive(Debug)]
pub(crate) struct Meter {
    budget: Budget,
    deadline: Option<Instant>,
    nodes: Cell<u64>,
    most_nodes: Cell<u64>,
    bytes: Cell<usize>,
    next_look_at_clock: Cell<u64>,
    /// Why the game that is being searched has stopped making sense, if it has.
    abandoned: Cell<Option<Exhausted>>,
    /// The first fault of the whole case.
    fault: Rc<OnceCell<Fault>>,
}

impl Meter {
    const NODES_BETWEEN_LOOKS_AT_CLOCK: u64 = 256;

    fn new(budget: Budget, deadline: Option<Instant>, fault: Rc<OnceCell<Fault>>) -> Self {
        Self {
            budget,
            deadline,
            nodes: Cell::new(0),
            most_nodes: Cell::new(budget.nodes),
            bytes: Cell::new(0),
            next_look_at_clock: Cell::new(0),
            abandoned: Cell::new(None),
            fault,
        }
    }

    /// A meter for another search of the same case: nothing used, and the same deadline.
    pub(crate) fn fresh(&self) -> Self {
        Self::new(self.budget, self.deadline, Rc::clone(&self.fault))
    }

    /// Records a fault of the user's code, and abandons the search.
    pub(crate) fn fail(&self, fault: Fault) -> Exhausted {
        self.fault.get_or_init(|| fault);
        self.abandon(Exhausted::Fault)
    }

    /// Stops the search for good, because the rules can no longer be asked.
    pub(crate) fn abandon(&self, reason: Exhausted) -> Exhausted {
        self.abandoned.set(self.abandoned.get().or(Some(reason)));
        self.next_look_at_clock.set(0);
        reason
    }

    /// Fails if the search was abandoned. What the rules have said since then is nonsense.
    pub(crate) fn unfaulted(&self) -> Result<(), Exhausted> {
        self.abandoned.get().map_or(Ok(()), Err)
    }

    pub(crate) fn fault(&self) -> Option<&Fault> {
        self.fault.get()
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.get()
    }

    /// Allows at most this many further nodes.
    pub(crate) fn allow_only(&self, nodes: u64) {
        self.most_nodes.update(|most| most.min(self.nodes().saturating_add(nodes)));
    }

    /// Counts search nodes. Once this fails it fails on every later call, with the same reason.
    pub(crate) fn spend(&self, nodes: usize) -> Result<(), Exhausted> {
        let total = self.nodes.get().saturating_add(nodes as u64);
        self.nodes.set(total);
        if total > self.most_nodes.get() {
            return Err(Exhausted::Nodes);
        }
        if total >= self.next_look_at_clock.get() {
            self.unfaulted()?;
            if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return Err(Exhausted::Time);
            }
            self.next_look_at_clock.set(total.saturating_add(Self::NODES_BETWEEN_LOOKS_AT_CLOCK));
        }
        Ok(())
    }

    /// Counts memory that is about to be taken and kept until the search ends.
    pub(crate) fn keep(&self, bytes: usize) -> Result<(), Exhausted> {
        let total = self.bytes.get().saturating_add(bytes);
        if total > self.budget.memory {
            return Err(Exhausted::Memory);
        }
        self.bytes.set(total);
        Ok(())
    }

    /// Runs one level of a recursion that holds `bytes` until it returns. The stack grows as
    /// needed, so depth is limited by the memory budget alone.
    pub(crate) fn descend<T>(
        &self,
        bytes: usize,
        level: impl FnOnce() -> Result<T, Exhausted>,
    ) -> Result<T, Exhausted> {
        const FRAME_BYTES: usize = 512;
        let bytes = bytes.saturating_add(FRAME_BYTES);
        self.keep(bytes)?;
        let result = crate::stack::with_room(level);
        self.bytes.set(self.bytes.get() - bytes);
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spent_meter_stays_spent_and_a_fresh_one_starts_again() {
        let meter = Budget::default().nodes(3).start();
        assert_eq!(meter.spend(3), Ok(()));
        assert_eq!(meter.spend(1), Err(Exhausted::Nodes));
        assert_eq!(meter.spend(0), Err(Exhausted::Nodes));
        assert_eq!(meter.fresh().spend(3), Ok(()));
    }

    #[test]
    fn a_passed_deadline_stops_every_search_of_the_case() {
        let meter = Budget::default().timeout(Duration::ZERO).start();
        assert_eq!(meter.spend(1), Err(Exhausted::Time));
        assert_eq!(meter.spend(0), Err(Exhausted::Time));
        assert_eq!(meter.fresh().spend(1), Err(Exhausted::Time));
    }

    #[test]
    fn endless_recursion_runs_out_of_memory_and_not_of_stack() {
        fn dive(meter: &Meter) -> Result<(), Exhausted> {
            meter.descend(0, || dive(meter))
        }
        let meter = Budget::default().memory(100 << 20).start();
        assert_eq!(dive(&meter), Err(Exhausted::Memory));
        assert_eq!(meter.keep(100 << 20), Ok(()), "the levels gave their memory back");
    }
}
