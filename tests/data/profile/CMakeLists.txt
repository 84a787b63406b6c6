fangkuai_add_tests(profile
    TESTS AwardsTest RemindersTest StatisticsTest StudiesTest
    LINKS fangkuai_content fangkuai_storage)
