fangkuai_add_tests(storage
    TESTS ArchiveTest MatchesTest ProfilesTest ProgressFileTest ProgressStoreTest ResultsTest ReviewsTest
          SettingsAndSamplesTest StandingsTest
    LINKS fangkuai_content fangkuai_storage)
