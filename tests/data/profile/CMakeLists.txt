fangkuai_add_tests(profile
    TESTS AwardsTest CustomGameTest FeatsTest LearningProgressTest RemindersTest StatisticsTest
    LINKS fangkuai_content fangkuai_storage)
