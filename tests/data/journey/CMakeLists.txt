fangkuai_add_tests(journey
    TESTS ItineraryTest JourneyTest StageFileTest
    LINKS fangkuai_bot_support fangkuai_journey)
