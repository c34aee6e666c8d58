"""Summarize many conversations, counting once each step that a resume or a fork has copied."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from harness_mini.measure.profile.summary import Summary, summarize
from harness_mini.measure.transcripts import NoMessagesError, Transcript, find_transcripts
lazy from harness_mini.measure.profile.cache import SummaryCache, compute_signature, get_cache_path

RANK_STEP = 1 << 32  # above any priority


@dataclass
class Conversation:
    transcript: Transcript
    priority: int  # among equally complete copies of a step, the highest priority counts it
    signature: bytes | None = None
    summary: Summary | None = None

    def get_rank(self, weight: int) -> int:
        return weight * RANK_STEP + self.priority


class HistoryReader:
    def __init__(self, path: Path, use_cache: bool) -> None:
        self.is_directory = path.is_dir()
        self.path = path.resolve() if self.is_directory else path
        self.errors: list[str] = []  # one for each file or directory that could not be read
        self.best_ranks: dict[int, int] = {}  # by step key
        self.overlapping: set[int] = set()  # the priorities of conversations that share a step
        self.cache = None
        if use_cache and self.is_directory:
            cache_path = get_cache_path().resolve()
            self.cache = None if cache_path.is_relative_to(self.path) else SummaryCache(cache_path)

    def read_summaries(self) -> list[Summary]:
        transcripts = find_transcripts(self.path, lambda error: self.errors.append(str(error)))
        # A truncated copy is smaller than its original, so the largest file gets the priority.
        transcripts.sort(key=get_file_size, reverse=True)
        conversations = [
            Conversation(transcript, len(transcripts) - index)
            for index, transcript in enumerate(transcripts)
        ]
        for conversation in conversations:
            self.load_summary(conversation, use_cache=True)
            self.record_ranks(conversation)
        # Each summary assumed that certain steps are counted elsewhere. That has changed if a
        # file with a copy was added or deleted, or if a later file has a more complete copy.
        for conversation in conversations:
            if conversation.summary and self.has_wrong_copies(conversation, conversation.summary):
                self.load_summary(conversation, use_cache=False)
        if self.cache:
            self.cache.save()
        return [conversation.summary for conversation in conversations if conversation.summary]

    def load_summary(self, conversation: Conversation, use_cache: bool) -> None:
        transcript, conversation.summary = conversation.transcript, None
        try:
            if self.cache and use_cache:
                conversation.signature = compute_signature(transcript.files)
                conversation.summary = self.cache.get(transcript.path, conversation.signature)
            if not conversation.summary:
                conversation.summary = self.summarize_conversation(conversation)
                if self.cache:
                    self.cache.put(transcript.path, conversation.signature, conversation.summary)
        except (OSError, ValueError) as error:
            if not self.is_directory:
                raise
            self.errors.append(str(error))

    def summarize_conversation(self, conversation: Conversation) -> Summary:
        def is_counted_elsewhere(key: int, weight: int) -> bool:
            return key in self.best_ranks and self.best_ranks[key] > conversation.get_rank(weight)

        try:
            return summarize(conversation.transcript, is_counted_elsewhere)
        except NoMessagesError:
            if not self.is_directory:
                raise
            return Summary(has_messages=False)

    def record_ranks(self, conversation: Conversation) -> None:
        best_ranks, priority = self.best_ranks, conversation.priority
        for key, weight in conversation.summary.unpack_weights() if conversation.summary else ():
            rank = conversation.get_rank(weight)
            if (best_rank := best_ranks.setdefault(key, rank)) != rank:
                self.overlapping |= {priority, best_rank % RANK_STEP}
                best_ranks[key] = max(rank, best_rank)

    def has_wrong_copies(self, conversation: Conversation, summary: Summary) -> bool:
        if conversation.priority not in self.overlapping:
            return bool(summary.copied_indexes)
        return summary.copied_indexes != [
            index
            for index, (key, weight) in enumerate(summary.unpack_weights())
            if self.best_ranks[key] > conversation.get_rank(weight)
        ]


def get_file_size(transcript: Transcript) -> int:
    with suppress(OSError):
        return transcript.path.stat().st_size
    return 0
