"""One line for each event of a game record."""

from dataclasses import fields

from wordworm.notation.decoding import Line
from wordworm.notation.forms import FIELDS, Field, Form, unreadable
from wordworm.rules import Event, events

# In the lap race, a word that ends behind its worm scores less than nothing.
_SIGNED = {**FIELDS, "points": Field("-?[0-9]{1,9}", "NUMBER", int)}

# Released wording never changes. An event is written in the first of its forms that fits it.
FORMS: tuple[tuple[type[Event], Form], ...] = (
    (events.Placed, Form("{seat} placed worm at {cell}")),
    (events.Drew, Form("{seat} drew {tile}")),
    (events.Laid, Form("{seat} laid at {place} turned {rotation:number}")),
    (
        events.Swapped,
        Form(
            "{seat} swapped {first:place} turned {first_rotation:number}"
            " with {second:place} turned {second_rotation:number}"
        ),
    ),
    (events.Crawled, Form("{seat} crawled to {cell}")),
    (events.Claimed, Form("{seat} claimed {word} along {path}", objection=None)),
    (events.Claimed, Form("{seat} claimed {word} along {path} judged {objection}")),
    (events.Accepted, Form("{seat} accepted")),
    (events.Disputed, Form("{seat} disputed judged valid", objection=None)),
    (events.Disputed, Form("{seat} disputed judged {objection}")),
    (events.Kept, Form("{seat} kept")),
    (events.Withdrew, Form("{seat} withdrew")),
    (events.Appealed, Form("{seat} appealed citing {book:text}")),
    (events.Voted, Form("{seat} voted yes", agree=True)),
    (events.Voted, Form("{seat} voted no", agree=False)),
    (events.StopVoted, Form("{seat} agreed to stop", agree=True)),
    (events.StopVoted, Form("{seat} declined to stop", agree=False)),
    (events.Resigned, Form("{seat} resigned")),
    (events.Substituted, Form("{seat} returned", computer=None)),
    (events.Substituted, Form("{seat} handed over to computer {computer:text}")),
    (events.Hinted, Form("{seat} saw hint {step:number}")),
    (events.TookBack, Form("{seat} took back turn")),
    (events.Retargeted, Form("{seat} changed target to {target:number}")),
    (events.Penalised, Form("{seat} paid {points:number}")),
    (events.Stood, Form("{seat} scored {points} for {word}", _SIGNED, on_appeal=False)),
    (events.Stood, Form("{seat} scored {points} for {word} on appeal", _SIGNED, on_appeal=True)),
    (events.Fell, Form("{seat} lost {word}")),
    (events.Ended, Form("ended by {ending} won by {winners:seats}")),
)


def write_event(event: Event) -> str:
    values = {field.name: getattr(event, field.name) for field in fields(event)}
    for kind, form in FORMS:
        if type(event) is kind and form.fits(**values):
            return form.write(**values)
    raise TypeError(f"a record has no line for {event!r}")


def read_event(line: Line) -> Event:
    for kind, form in FORMS:
        if (values := form.read(line.text)) is not None:
            return kind(**values)
    raise unreadable(line, (form for _, form in FORMS))
