import cmd


class Shop(cmd.Cmd):
    prompt = "(shop) "

    def default(self, line):
        print("no such item:", line)
        return line == "done"


Shop().cmdloop("Welcome")
