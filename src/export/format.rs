ids! {
    /// A way to write a table.
    pub enum Format("format") {
        Wikitext = "wikitext",
        Markdown = "markdown",
        Html = "html",
        Csv = "csv",
    }
}
