fangkuai_add_tests(moves
    TESTS TapsTest
    LINKS fangkuai_bot_support)
