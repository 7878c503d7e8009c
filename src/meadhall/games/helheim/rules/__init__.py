"""The rules.

Each part imports only those before it: `territory`, `treaties`, `sight`, `intel`, `drafting`,
`economy`, `diplomacy`, `combat`, `orders`, `victory`, `stability`, `rounds`, `placement`, `setup`,
`hidden` and `step_types`.
"""
