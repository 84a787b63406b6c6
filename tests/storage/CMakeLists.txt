fangkuai_add_tests(storage
    TESTS ArchiveTest AwardsTest MatchesTest NotebookTest ProgressFileTest RemindersTest ResultsTest ReviewsTest
          SettingsAndSamplesTest StatisticsTest StudiesTest
    LINKS fangkuai_storage)
