format: 1
title: {en: A bank account, fr: Un compte en banque}

# Nearly everything is seen through getBalance, so `when` keeps one slip from costing every criterion. A criterion
# that was spared counts as earned, so the checks that wait for one open their accounts with 0.
criteria:
  opening-balance: {calls: 'a = BankAccount("Ada", any.choice(0, any.int(1, 5000))); a.getBalance(); a.getBalance()'}
  deposit:
    when: opening-balance
    calls: a = BankAccount("Ada", any.int(0, 3)); any.steps(a.deposit(any.choice(1, 25, 2000000)), 1, 4); a.getBalance()
  bad-deposit:
    checks:
      - calls: a = BankAccount("Ada", any.int(0, 99)); a.deposit(any.choice(0, -1, any.int(-200, -1)))
      - {when: opening-balance, calls: 'a = BankAccount("Ada", 70); a.deposit(any.int(-3, 0)); a.getBalance()'}
  withdraw:
    checks:
      - {when: deposit, calls: 'a = BankAccount("Ada", 0); a.deposit(14); a.withdraw(any.int(13, 15))'}
      - when: opening-balance
        calls:
          - a = BankAccount("Ada", 7000); a.withdraw(7001); a.getBalance(); a.withdraw(7000); a.getBalance()
          - a = BankAccount("Ada", any.int(0, 12)); any.steps(a.withdraw(any.int(1, 8)), 1, 4); a.getBalance()
  to-string:
    checks:
      - {when: opening-balance, returned: free, calls: 'str(BankAccount(any.choice("Ada", "jo Li"), any.int(0, 9999)))'}
      - {when: deposit, returned: free, calls: 'a = BankAccount("Ada", 0); _ = str(a); a.deposit(55); str(a)'}
      - {when: withdraw, returned: free, calls: 'a = BankAccount("Ada", 0); a.deposit(70); a.withdraw(23); str(a)'}
  separate-accounts:
    checks:
      - {when: to-string, returned: free, calls: 'a = BankAccount("Ada", 0); b = BankAccount("Bo", 0); str(a); str(b)'}
      - {when: opening-balance, calls: 'a = BankAccount("Ada", 7); b = BankAccount("Ada", 5); a.getBalance()'}
      - when: deposit
        calls: a = BankAccount("Ada", 0); b = BankAccount("Bo", 0); a.deposit(5); _ = a.withdraw(1); b.getBalance()
