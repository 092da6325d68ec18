"""`bridgeviz talk`: open the talk in the app, or save it as one file."""

import json
import os
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlencode

from bridgeviz.cards.deals import Deal
from bridgeviz.commands import serve
from bridgeviz.commands.flags import SEAT, STRAIN, Commands, checked, memory_mb
from bridgeviz.commands.output import progress_bar, remark
from bridgeviz.errors import BridgeError, quoted
from bridgeviz.play.exact import count_plays
from bridgeviz.play.examples import FLAT, stored_count
from bridgeviz.play.laws import Start
from bridgeviz.scale import Quantity
from bridgeviz.ui.host import settings


def declare(commands: Commands) -> None:
    """Adds `talk` and its flags to the commands."""
    talk = commands.add("talk", _talk, "open the club talk, or save it as one file")
    add = talk.add_argument
    add("--save", metavar="FILE.html", help="write the talk there, and start no server")
    add("--cut", choices=("full", "short", "story"), default="full", help="default: full")
    add("--deal", type=checked(Deal.parse), help="the club's own, in PBN (default: a flat one)")
    add("--trump", type=STRAIN, help="S, H, D, C or NT (the default)")
    add("--leader", type=SEAT, metavar="SEAT", help="N, E, S or W (the default)")
    serve.add_server(talk)


def _talk(args: Namespace) -> None:
    if args.save is not None:
        _save(args)
        return
    if args.json:
        raise BridgeError("--json goes with --save.")
    query = {name: vars(args)[name] for name in ("deal", "trump", "leader") if vars(args)[name]}
    if args.cut == "short":
        query["cut"] = args.cut
    page = "story" if args.cut == "story" else "talk"
    serve.serve(args, f"{page}?{urlencode(query)}" if query else page)


def _save(args: Namespace) -> None:
    for flag in serve.server_flags(args):
        if flag != "--url":
            remark(f"bridgeviz: {flag} is ignored, because --save starts no server.")
    if "url" in args:
        os.environ[settings.URL] = args.url
    home = settings.hosted_url()
    path = _checked_path(args.save)
    start = Start(args.deal or FLAT.deal, args.trump or FLAT.trump, args.leader or FLAT.leader)
    with progress_bar(start.deal.tricks, "tricks") as bar:
        from bridgeviz.ui.talk.saved import document
        from bridgeviz.ui.talk.step import Talk

        count = stored_count(start) or count_plays(*start, memory_mb=memory_mb(args), progress=bar)
        plays = Quantity("Our deal", count, "play")
        page = document(Talk(start, plays, home and f"{home}/", args.cut)).encode()
    _write_whole(path, page)
    if args.json:
        print(json.dumps({"file": str(path), "bytes": str(len(page)), "count": str(count)}))
    else:
        print(f"Saved {path} ({len(page) // 1000} kB). Open it in any browser.")


def _checked_path(text: str) -> Path:
    """The path to save to, checked before a count that may take a minute."""
    path = Path(text)
    if os.path.isdir(path) or text.endswith(("/", os.sep)):  # noqa: PTH112, which never raises
        raise BridgeError(f"{quoted(text, 80)} is a folder: name a file, such as talk.html.")
    if path.suffix.lower() not in (".html", ".htm"):
        raise BridgeError(f"{quoted(text, 80)} must end in .html, or a browser will not open it.")
    if not os.path.isdir(path.parent):  # noqa: PTH112
        raise BridgeError(f"There is no folder {quoted(str(path.parent), 80)}.")
    return path


def _write_whole(path: Path, data: bytes) -> None:
    """Writes the file whole, or else leaves whatever was there before."""
    draft = path.with_name(f".bridgeviz-{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        raise BridgeError(f"Cannot write {quoted(str(path), 80)}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
