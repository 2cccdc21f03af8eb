"""`recdata.site`: from cards and stored spaces to a folder."""

import os
import webbrowser
from pathlib import Path

from recdata.extras import import_extra
from recdata.model import Model
from recdata.recipes.protocols import list_protocols
from recdata.settings import Settings, load_settings
from recdata.storage.disk import explained
from recdata.storage.paths import user_path
from recdata.website.entries import read_entries
from recdata.website.placing import place
from recdata.website.regimes import read_regimes
from recdata.website.spaces import read_views


class Site(Model):
    path: Path
    index: Path
    pages: int
    datasets: int
    spaces: list[str]
    private: bool

    def open(self) -> bool:
        """Show it in the user's browser. False where there is none."""
        return webbrowser.open(self.index.as_uri())


class _Public(Settings):
    """Its home is an empty folder in the user's cache, so that nothing of theirs can leak."""

    @property
    def cache(self) -> Path:
        """The user's own, which may have the index of the shipped cards already."""
        return self.home.parent


@explained()
def site(out: str | os.PathLike[str], *, private: bool = False) -> Site:
    """Write a site that opens from disk, deploys to any static host, and makes no request to another.

    Args:
        out: A folder. An earlier site in it is replaced, and other files stay.
        private: Also show your own cards, protocols and APS scores, and the verdicts that your permissions and
            policy give. Without it, the site holds only what ships with recdata.
    """
    for module in ("jinja2", "plotly"):
        import_extra(module, "site")
    from recdata.website.pages import render

    folder, settings = user_path("--out", out).resolve(), load_settings()
    shown = settings if private else _Public(home=settings.cache / "site")
    entries, views = read_entries(shown), read_views(shown.home)
    protocols = [protocol.name for protocol in list_protocols()] if private else []
    files = render(entries, read_regimes(entries, shown.home, protocols), views, private=private)
    place(files, folder, settings.cache)
    return Site(
        path=folder,
        index=folder / "index.html",
        pages=sum(name.endswith(".html") for name in files),
        datasets=len(entries),
        spaces=list(dict.fromkeys(view.overview.space for view in views)),
        private=private,
    )
