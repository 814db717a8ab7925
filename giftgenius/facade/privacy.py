"""A user's rights over their data: to have it, to move it, and to have any or all of it erased."""

from typing import Any

from giftgenius.domain.errors import InvalidInputError, NotFoundError
from giftgenius.facade.parts import Parts
from giftgenius.privacy import intake
from giftgenius.privacy.erasing.report import Erasure
from giftgenius.privacy.erasing.traces import Traces, with_versions
from giftgenius.privacy.portable import Portable
from giftgenius.privacy.search import search
from giftgenius.stores.database import explained


class Privacy:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._services, self._eraser = parts, parts.services, parts.services.eraser
        self._portable = Portable(self._eraser, parts.services.scrubber, parts.services.clock)

    def export(self, user_id: str) -> dict[str, Any]:
        with explained():
            return self._portable.export(intake.identifier(user_id, "user id"))

    def restore(self, data: dict[str, Any]) -> str:
        """Returns the id of the user, who must have no data here yet."""
        with explained():
            return self._portable.restore(data).user_id

    def erase(self, user_id: str) -> Erasure:
        with explained():
            return self._eraser.erase(intake.identifier(user_id, "user id"))

    def forget(self, user_id: str, *, recipient_id: str | None = None, fact_id: str | None = None) -> Erasure:
        """A recipient, or one fact with its earlier versions."""
        if not (recipient_id or fact_id):
            raise InvalidInputError("Name a recipient or a fact to forget, or erase the user.")
        eraser = self._eraser
        with explained(), eraser.alone(intake.identifier(user_id, "user id")):
            traces = self._traces(user_id, recipient_id, fact_id)
            return eraser.carry_out(eraser.jobs.file(user_id, traces.stored()))

    def finish_erasures(self) -> list[Erasure]:
        """Those that a crash or an outage cut off."""
        with explained():
            return [
                report for user_id in self._eraser.jobs.users() for report in self._eraser.finish(user_id)
            ]

    def search(self, *texts: str) -> list[str]:
        """The places in which any of `texts` can be read, whoever it belongs to."""
        parts = self._parts
        return search(
            *texts,
            db=parts.db,
            redis_url=parts.redis_url,
            folders=[parts.settings.home],
            archive=parts.archive,
        )

    def _traces(self, user_id: str, recipient_id: str | None, fact_id: str | None) -> Traces:
        profile = self._services.long_term().load(user_id)
        person = profile.person(recipient_id or str(fact_id).partition(":")[0])
        if person is None:
            raise NotFoundError("This user has no such recipient; `giftgenius recipients` lists them.")
        if not fact_id:
            return Traces.of_person(person, profile)
        named = [s for s in person.statements if f"{person.id}:{s.kind}:{s.key}" == fact_id]
        if not named:
            raise NotFoundError("This user has no such fact; `giftgenius memory facts` lists them.")
        return Traces.of_facts(person, with_versions(named, person, self._services.rules), profile)
