"""Logical bytes of a table, by "Data type sizes" in BigQuery's reference. NULL takes no bytes."""

from collections.abc import Iterator

_WIDTHS = {"boolean": 1, "decimal": 16, "interval": 16}


def _leaf_sizes(name: str, sql: str, kind, depth: int = 0) -> Iterator[tuple[str, str]]:
    """Each leaf's dotted name, with SQL for its bytes in one row."""
    if kind.id == "list":
        for leaf, size in _leaf_sizes(name, f"element{depth}", kind.children[0][1], depth + 1):
            yield leaf, f"list_sum([{size} for element{depth} in {sql}])"
    elif kind.id == "struct":
        for field, child in kind.children:
            yield from _leaf_sizes(f"{name}.{field}", f"{sql}['{field}']", child, depth)
    elif kind.id in ("varchar", "blob"):
        yield name, f"2 + {'strlen' if kind.id == 'varchar' else 'octet_length'}({sql})"
    else:
        yield name, f"({sql} is not null)::int * {_WIDTHS.get(kind.id, 8)}"


def by_day(relation, partition_column: str | None) -> dict[str, dict[str, int]]:
    """Bytes per leaf of a DuckDB relation, under each ISO date of its partition column or its first DATE, else ""."""
    dates = (column for column, kind in zip(relation.columns, relation.types, strict=True) if kind.id == "date")
    day_column = partition_column or next(dates, None)
    leaves = dict(
        leaf
        for column, kind in zip(relation.columns, relation.types, strict=True)
        for leaf in _leaf_sizes(column, f'"{column}"', kind)
    )
    day = f"""coalesce("{day_column}"::date::varchar, '')""" if day_column else "''"
    sums = ", ".join(f"coalesce(sum({size}), 0)" for size in leaves.values())
    rows = relation.aggregate(f"{day}, {sums}", day).fetchall()
    return {partition: dict(zip(leaves, sizes, strict=True)) for partition, *sizes in rows}
