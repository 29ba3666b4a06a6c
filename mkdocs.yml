# The languages are the folders of engine/durak/locales. In each, site-config.ftl has the site's name, description
# and copyright, and the words for the titles under `nav`.
site_name: Durak # MkDocs insists on one here.
site_url: !ENV [DURAK_SITE_URL, ""]

nav:
  - home: index.md
  - section/start # The pages whose front matter says `section: start`, by their `order`.
  - games/* # The durak plugin puts the games here: the featured ones, then the rest by family.
  - reference:
      - section/reference
  - manual:
      - section/manual

# The durak plugin lays its own templates (engine/durak/site/pages/theme) over Material's, and adds search.
theme:
  name: material
  language: en
  font: false # Web fonts would be a request to a third party.
  features:
    - navigation.footer
  palette: {scheme: default, primary: custom, accent: custom}

extra:
  generator: false

# Scripts and styles are shipped minified, and some are joined from several sources: see docs/assets/bundles.yaml.
extra_css:
  - assets/every-page.css

extra_javascript:
  - {path: assets/every-page.js, defer: true}

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - footnotes
  - md_in_html
  - tables
  - toc:
      permalink: true
      toc_depth: 3

# The durak plugin checks every link and anchor of the finished pages, and names the line.
validation:
  nav:
    omitted_files: warn
  links:
    not_found: ignore
    anchors: ignore
    absolute_links: ignore
    unrecognized_links: ignore

plugins:
  - macros:
      modules: [durak.macros]
      on_undefined: strict
      on_error_fail: true
      # Jinja's own comment would swallow the {#anchor} of a heading.
      j2_comment_start_string: "{##"
      j2_comment_end_string: "##}"
  - i18n:
      docs_structure: folder
      reconfigure_search: false
      languages: [{locale: en, name: English, default: true}] # The durak plugin replaces this with them all.
  - durak
