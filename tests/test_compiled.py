import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from recdata.compiled import kernel

SCRIPT = """
import sys
import numpy as np
from recdata.compiled import inlined, kernel

@inlined
def twice(value):
    return 2 * value

@kernel
def fill(out, scale, count):
    for row in range(count):
        out[row, 1] = twice(scale) + len(out)

PLATFORM
out = np.zeros((3, 2), np.float32)
fill(out, 0.25, 2)
print(out[:, 1].tolist(), "numba" in sys.modules)
"""


def run(script):
    Path("loops.py").write_text(script)
    return subprocess.run([sys.executable, "loops.py"], capture_output=True, text=True, check=True).stdout.strip()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Numba keeps the code")
def test_kept_code_needs_no_numba_and_is_never_stale_or_damaged():
    script = SCRIPT.replace("PLATFORM", "")
    assert run(script) == "[3.5, 3.5, 0.0] True"
    assert run(script) == "[3.5, 3.5, 0.0] False"
    edited = script.replace("2 * value", "4 * value")
    assert run(edited) == "[4.0, 4.0, 0.0] True"
    (kept,) = Path("__pycache__").glob("*.o")
    kept.write_bytes(kept.read_bytes()[:-40])
    assert run(edited) == "[4.0, 4.0, 0.0] True"


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Numba keeps the code")
def test_a_read_only_install_keeps_its_code_out_of_the_home_that_others_may_share(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "own"))
    assert run(SCRIPT.replace("PLATFORM", "import os; os.access = lambda *_: False")) == "[3.5, 3.5, 0.0] True"
    assert [path.parent for path in tmp_path.rglob("*.o")] == [tmp_path / "own" / "recdata" / "kernels"]


def test_other_systems_run_the_same_kernel_through_numba():
    assert run(SCRIPT.replace("PLATFORM", "import numba; sys.platform = 'darwin'")) == "[3.5, 3.5, 0.0] True"


def test_a_strided_array_is_refused():
    with pytest.raises(ValueError, match="contiguous"):
        kernel(lambda values: None)(np.zeros(8)[::2])
