import json

import pytest

from benchmarks.verdict import conclude


@pytest.mark.parametrize(("slow", "won", "status"), [(100, 9, 0), (101, 9, 1), (100, 8, 1)])
def test_a_miss_is_status_1_and_the_figures_come_last(capsys, slow, won, status):
    with pytest.raises(SystemExit) as ended:
        conclude({"slow": slow, "won": won}, at_most={"slow": 100}, at_least={"won": 9})
    assert ended.value.code == status
    assert json.loads(capsys.readouterr().out.splitlines()[-1]) == {"slow": slow, "won": won}
