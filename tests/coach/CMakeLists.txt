fangkuai_add_tests(coach
    TESTS CoachTest HintsTest
    LINKS fangkuai_bot_support fangkuai_coach fangkuai_session)
