fangkuai_add_tests(tutor TESTS QuizTest TutorTest LINKS fangkuai_tutor)
