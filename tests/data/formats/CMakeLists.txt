fangkuai_add_tests(formats
    TESTS BotProtocolTest FumenPagesTest FumenReplayTest FumenTest LineSplitterTest ReplayFileTest ReplayHeaderTest
    LINKS fangkuai_formats)
