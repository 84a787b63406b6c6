fangkuai_add_tests(storage
    TESTS ArchiveTest JourneySamplesTest LeagueSamplesTest MatchesTest ProfilesTest ProgressFileTest ProgressStoreTest
          ResultsTest ReviewsTest SettingsAndSamplesTest StandingsTest
    LINKS fangkuai_content fangkuai_storage)
