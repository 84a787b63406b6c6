fangkuai_add_tests(replays
    TESTS ExaminerTest
    LINKS fangkuai_session)
