fangkuai_add_tests(engine
    TESTS EndGameTest ExaminerTest FrameEngineTest GameEngineTest
    LINKS fangkuai_session)
