"""The pluglet for any MkDocs site: list `durak.macros` under the `modules` of mkdocs-macros."""

from durak.site.build.pluglet import define_env, on_post_build, on_post_page_macros

__all__ = ["define_env", "on_post_build", "on_post_page_macros"]
