"""How hard the property tests try: `seeded` by default, or `--hypothesis-profile thorough`."""

from hypothesis import HealthCheck, settings

_QUICK_EXAMPLES = 100

settings.register_profile(
    "seeded",
    max_examples=_QUICK_EXAMPLES,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile(
    "thorough",
    settings.get_profile("seeded"),
    max_examples=20 * _QUICK_EXAMPLES,
    derandomize=False,
    print_blob=True,
)
settings.load_profile("seeded")


def examples(count, **more):
    """Settings for a test that takes this many examples when quick, and more when thorough."""
    return settings(max_examples=count * settings().max_examples // _QUICK_EXAMPLES, **more)
