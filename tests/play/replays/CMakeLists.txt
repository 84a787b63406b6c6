fangkuai_add_tests(replays
    TESTS BackgroundReviewTest
    LINKS fangkuai_replays fangkuai_session)
