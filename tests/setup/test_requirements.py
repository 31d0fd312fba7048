import pytest

from tools.bootstrap.requirements import satisfied


def add_record(folder, name):
    record = folder / f"{name}.dist-info"
    record.mkdir(parents=True)
    (record / "INSTALLER").touch()
    return record


@pytest.mark.parametrize(
    ("requirements", "met"),
    [
        ("card-table", True),
        ("Card.Table == 2.10", True),
        ("card-table==2.10.0", True),
        ("card-table>=2.9,<3", True),
        ("# why\n\ncard-table>=2  # and why", True),
        ('card-table==2.10; sys_platform != "win32"', True),
        ('screen-reader==1; sys_platform != "win32"', True),
        ("card-table==2.1", False),
        ("card-table>=2.11", False),
        ("card-table>=1,<2.10", False),
        ("card", False),
        ("card-table\nfelt", False),
        # What the quick check can't read is left to pip.
        ("card-table~=2.10", False),
        ("card-table>=2.0rc1", False),
        ("card-table[green]", False),
    ],
)
def test_names_and_versions(tmp_path, requirements, met):
    add_record(tmp_path, "card_table-2.10")
    assert satisfied(requirements, [str(tmp_path / "absent"), str(tmp_path)]) is met


def test_the_copy_that_would_be_imported_decides(tmp_path):
    add_record(tmp_path / "first", "felt-1.0")
    add_record(tmp_path / "second", "felt-2.0")
    assert not satisfied("felt==2.0", [str(tmp_path / "first"), str(tmp_path / "second")])


def test_a_half_installed_package_is_missing(tmp_path):
    (add_record(tmp_path, "felt-1.0") / "INSTALLER").unlink()
    assert not satisfied("felt", [str(tmp_path)])
