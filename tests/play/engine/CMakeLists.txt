fangkuai_add_tests(engine
    TESTS ComputerPlayerTest FrameEngineTest GameEngineTest
    LINKS fangkuai_bot_support fangkuai_replays fangkuai_session)
