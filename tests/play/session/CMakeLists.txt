fangkuai_add_tests(session
    TESTS EndGameTest HintsTest PauseControlTest
    LINKS fangkuai_bot_support fangkuai_session)
