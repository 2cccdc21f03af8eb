"""recdata protocols"""

import recdata
from recdata.cli.options import Json
from recdata.cli.output import echo_fields, echo_json


def command(as_json: Json = False) -> None:
    """List the research regimes' protocols."""
    protocols = recdata.list_protocols()
    if as_json:
        echo_json(protocols)
    else:
        echo_fields({each.ref: [each.description, f"Metrics: {', '.join(each.metrics)}"] for each in protocols})
