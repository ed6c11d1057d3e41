#include "wordgrid/job.h"
#include "wordgrid/judge/judge.h"
#include "wordgrid/kit/commands.h"

int main(int argc, char** argv) {
  return common::run_program(argc, argv, wordgrid::job(),
                             {wordgrid::generate_command(), wordgrid::check_command(),
                              wordgrid::judge_command(), wordgrid::show_command()});
}
