fangkuai_add_tests(moves
    TESTS InstantPlayTest
    LINKS fangkuai_bot_support)
