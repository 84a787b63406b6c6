fangkuai_add_tests(storage
    TESTS ArchiveTest MatchesTest ProgressFileTest ProgressStoreTest ResultsTest ReviewsTest SettingsAndSamplesTest
    LINKS fangkuai_content fangkuai_storage)
