fangkuai_add_tests(profile
    TESTS AwardsTest LearningProgressTest RemindersTest StatisticsTest
    LINKS fangkuai_content fangkuai_storage)
