fangkuai_add_tests(storage
    TESTS ArchiveTest MatchesTest NotebookTest ProgressFileTest ResultsTest ReviewsTest SettingsAndSamplesTest
    LINKS fangkuai_content fangkuai_storage)
